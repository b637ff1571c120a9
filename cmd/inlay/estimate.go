package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"

	"github.com/dustin/go-humanize"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/puzzle"
)

// An estimate is good for roughDigits, and a float64 holds exactDigits of a count.
const roughDigits, exactDigits = 2, 15

// estimate forecasts a count.
func estimate(in *input, s *search, out *output, argument string) error {
	p, err := s.open(in, out, textFormats, argument)
	if err != nil {
		return err
	}
	var forecast *inlay.Forecast
	var stopped *puzzle.Answer
	err = s.supervise(new(statusLine), func(ctx context.Context, opts inlay.Options) (err error) {
		opts.Progress = nil
		forecast, stopped, err = inlay.EstimateOrExplain(ctx, p, opts)
		return err
	})
	if err != nil {
		return err
	}
	if forecast == nil {
		return out.deliver(p, stopped)
	}
	if out.path != "" {
		if err := out.save(func(w io.Writer) error { return writeForecast(w, forecast, out.fileFormat() == "json") }); err != nil {
			return err
		}
	}
	return writeForecast(os.Stdout, forecast, out.json)
}

func writeForecast(w io.Writer, f *inlay.Forecast, asJSON bool) error {
	if asJSON {
		type span struct {
			Low    float64 `json:"low"`
			Likely float64 `json:"likely"`
			High   float64 `json:"high"`
		}
		result := struct {
			Version   int    `json:"version"`
			Status    string `json:"status"`
			Exact     bool   `json:"exact"`
			AtLeast   bool   `json:"at_least,omitempty"`
			Seconds   span   `json:"seconds"`
			Solutions *span  `json:"solutions,omitempty"`
		}{1, "estimated", f.Exact, f.AtLeast, span(f.Seconds), nil}
		if f.Exact || f.Solutions.Likely > 0 {
			result.Solutions = new(span(f.Solutions))
		}
		return writeJSON(w, result)
	}
	if f.Exact {
		count := rounded(f.Solutions.Likely, exactDigits) + " solutions"
		if f.Solutions.Likely == 1 {
			count = "1 solution"
		}
		return writeLines(w, []string{fmt.Sprintf("the count finished in %s, with %s", duration(f.Seconds.Likely), count)})
	}
	between := func(r inlay.Range, write func(float64) string) string {
		return fmt.Sprintf("about %s (%s to %s)", write(r.Likely), write(r.Low), write(r.High))
	}
	time, count := between(f.Seconds, duration), between(f.Solutions, func(n float64) string { return rounded(n, roughDigits) })
	if f.AtLeast {
		time = "at least " + duration(f.Seconds.Low) + ", and perhaps far longer"
	}
	if f.Solutions.Likely == 0 {
		count = "none met in the sample, which does not rule them out"
	} else if f.Solutions.Low == f.Solutions.High {
		count = rounded(f.Solutions.Likely, exactDigits)
	}
	return writeLines(w, []string{"time:      " + time, "solutions: " + count})
}

// rounded writes a number to so many significant digits.
func rounded(n float64, digits int) string {
	if n == math.MaxFloat64 {
		return "more than 1.7e+308"
	}
	if n == 0 || n >= 1e15 {
		return fmt.Sprintf("%.2g", n)
	}
	n, _ = strconv.ParseFloat(strconv.FormatFloat(n, 'g', digits, 64), 64) // it reads what was just written
	return humanize.Commaf(n)
}

func duration(seconds float64) string {
	unit, size := "s", 1.0
	for _, u := range []struct {
		name    string
		seconds float64
	}{{"min", 60}, {"hours", 3600}, {"days", 86400}, {"years", 365.25 * 86400}} {
		if seconds >= 2*u.seconds {
			unit, size = u.name, u.seconds
		}
	}
	return rounded(seconds/size, roughDigits) + " " + unit
}
