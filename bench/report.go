package main

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"time"

	"golang.org/x/sys/cpu"

	"github.com/inlay/inlay/internal/base/words"
)

// A row is the outcome of a contest.
type row struct {
	name, rival  string
	rounds       int
	ours, theirs result
}

func preamble() string {
	return fmt.Sprintf("%s, %d logical cores, %s; %s %s/%s.\n"+
		"Times are by the wall clock, and are the median of the runs. A ratio is the other's time over Inlay's.\n"+
		"The ratio of user times leaves out the operating system's work, such as handing a program its memory.\n",
		processor(), runtime.NumCPU(), vectors(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

func processor() string {
	info, _ := os.ReadFile("/proc/cpuinfo") // only Linux has it
	if model := regexp.MustCompile(`model name\s*: (.*\S)`).FindSubmatch(info); model != nil {
		return string(model[1])
	}
	return "An " + runtime.GOARCH + " processor"
}

func vectors() string {
	if cpu.X86.HasAVX512VPOPCNTDQ {
		return "with AVX-512 VPOPCNTDQ"
	}
	return "without AVX-512 VPOPCNTDQ"
}

func tableTitle(s suite) string { return fmt.Sprintf("\n### %s\n\n%s\n\n", s.name, s.summary) }

// A table is a way to print a suite's rows.
type table struct {
	head string
	line func(row) string
	foot func(s suite, rivalled []row) string // or nil
}

var timesTable = &table{
	head: "| Case | Inlay | Peak memory | Against | Its time | Ratio | Ratio of user times | Runs |\n" +
		"|---|--:|--:|---|--:|--:|--:|--:|\n",
	line: row.String, foot: timesFoot,
}

var boundsTable = &table{
	head: "| Case | Inlay's value | Its bound | Its time | Peak memory | Against | Its value | Its bound | Its time |\n" +
		"|---|--:|--:|--:|--:|---|--:|--:|--:|\n",
	line: row.bounds, foot: valuesFoot,
}

// tableFoot sums up the rows that have a rival.
func tableFoot(s suite, rivalled []row) string {
	if foot := cmp.Or(s.table, timesTable).foot; foot != nil {
		return foot(s, rivalled)
	}
	return ""
}

func (r row) String() string {
	var theirs string
	ratios := " | "
	if r.rival != "" {
		theirs = over(r.theirs.capped) + timeText(r.theirs.elapsed)
		ratios = meanRatios([]row{r})
	}
	return fmt.Sprintf("| %s | %s | %s | %s | %s | %s | %d |", r.name, over(r.ours.capped)+timeText(r.ours.elapsed), memoryText(r.ours.memory), r.rival, theirs, ratios, r.rounds)
}

// bounds writes the row for a table of values and bounds.
func (r row) bounds() string {
	side := func(s result) string {
		return s.facts["value"] + " | " + s.facts["bound"] + " | " + timeText(s.elapsed)
	}
	theirs := " | | "
	if r.rival != "" {
		theirs = side(r.theirs)
	}
	return fmt.Sprintf("| %s | %s | %s | %s | %s |", r.name, side(r.ours), memoryText(r.ours.memory), r.rival, theirs)
}

func memoryText(bytes int64) string {
	if bytes == 0 {
		return ""
	}
	return fmt.Sprintf("%.0f MiB", float64(bytes)/(1<<20))
}

// timesFoot leaves out the rows in which neither side finished.
func timesFoot(s suite, rows []row) string {
	known := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.ours.capped && r.theirs.capped })
	if len(known) == 0 {
		return ""
	}
	foot := worstRow(known) + "\n"
	if s.averaged {
		foot = meanRow(known) + "\n" + foot
	}
	if left := len(rows) - len(known); left > 0 {
		foot += fmt.Sprintf("\nThe last rows leave out %s that neither side finished.\n", words.Count(left, "case"))
	}
	return foot
}

func meanRow(rows []row) string { return "| Geometric mean | | | | | " + meanRatios(rows) + " | |" }

// worstOf returns the case in which Inlay does worst by the wall clock.
func worstOf(rows []row) row {
	ratio := func(r row) float64 { return r.theirs.elapsed.Seconds() / r.ours.elapsed.Seconds() }
	return slices.MinFunc(rows, func(a, b row) int { return cmp.Compare(ratio(a), ratio(b)) })
}

// worstRow's ratios are only an upper bound if Inlay was stopped in any case.
func worstRow(rows []row) string {
	worst := worstOf(rows)
	worst.ours.capped = slices.ContainsFunc(rows, func(r row) bool { return r.ours.capped })
	return "| Worst: " + worst.name + " | | | | | " + meanRatios([]row{worst}) + " | |"
}

// valuesFoot gives the mean and the worst of how many times as good Inlay's value is as the other's.
func valuesFoot(_ suite, rows []row) string {
	product, worst, worstName, compared := 1.0, math.Inf(1), "", 0
	for _, r := range rows {
		theirs, err := strconv.ParseFloat(r.theirs.facts["value"], 64)
		if err != nil || theirs <= 0 {
			continue
		}
		ours, _ := strconv.ParseFloat(r.ours.facts["value"], 64) // with no layout, the ratio is 0
		ratio := max(ours, 0) / theirs
		if ours > 0 && !r.ours.facts.maximises() && !r.theirs.facts.maximises() {
			ratio = theirs / ours
		}
		product, compared = product*ratio, compared+1
		if ratio < worst {
			worst, worstName = ratio, r.name
		}
	}
	if compared == 0 {
		return ""
	}
	const rest = " | | | | | | | |\n"
	return fmt.Sprintf("| Geometric mean of the values' ratios | %.3f×"+rest+"| Worst: %s | %.3f×"+rest, math.Pow(product, 1/float64(compared)), worstName, worst)
}

// meanRatios fills the two ratio columns with the geometric means of some rows.
func meanRatios(rows []row) string {
	wall, user, theirsCapped, oursCapped := 1.0, 1.0, false, false
	for _, r := range rows {
		wall *= r.theirs.elapsed.Seconds() / r.ours.elapsed.Seconds()
		user *= r.theirs.user.Seconds() / r.ours.user.Seconds()
		theirsCapped, oursCapped = theirsCapped || r.theirs.capped, oursCapped || r.ours.capped
	}
	mark := over(theirsCapped)
	switch {
	case oursCapped && theirsCapped && len(rows) == 1:
		return "unknown | unknown"
	case oursCapped && theirsCapped:
		mark = "~ " // stopped times on both sides count as they are
	case oursCapped:
		mark = "< "
	}
	root := 1 / float64(len(rows))
	ratio := func(product float64) string {
		if product == 0 || math.IsInf(product, 0) || math.IsNaN(product) {
			return "" // a time is not known, or is too short for the clock
		}
		return fmt.Sprintf("%s%.2f×", mark, math.Pow(product, root))
	}
	return ratio(wall) + " | " + ratio(user)
}

// over marks a figure that is only a lower bound.
func over(capped bool) string {
	if capped {
		return "> "
	}
	return ""
}

func timeText(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%.2f s", d.Seconds())
}
