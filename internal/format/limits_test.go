package format

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"
)

const aDomino = "\n[[piece]]\nshape = '2x1'\n"

func gzipOf(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	io.WriteString(w, text)
	w.Close()
	return packed.String()
}

func burrBox(side int, voxel string) string {
	return fmt.Sprintf(`<puzzle version="2"><shapes><voxel x="%d" y="%[1]d" z="1">%s</voxel></shapes>
<problems><problem><shapes><shape id="0"/></shapes><result id="0"/></problem></problems></puzzle>`, side, strings.Repeat(voxel, side*side))
}

func bytesTakenBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestLimitsComeBeforeMemory(t *testing.T) {
	var keys strings.Builder
	for i := range 100_000 {
		fmt.Fprintf(&keys, `"%d": 1,`, i)
	}
	small := Options{Limits: Limits{Input: 1 << 20}}
	for _, c := range []struct {
		name, text string
		opts       Options
		want       string
	}{
		{"values.toml", "board = [" + strings.Repeat("1,", 1<<20) + "]", small, "limit of 32768 values"},
		{"values.json", `{"piece": [` + strings.Repeat("{},", 1<<20) + "{}]}", small, "limit of 32768 values"},
		{"dotted.toml", strings.Repeat("a.", 1<<20) + "a = 1", Options{}, "limit of 2048 different keys"},
		{"keys.json", "{" + keys.String() + `"a": 1}`, Options{}, "limit of 2048 different keys"},
		{"piece.toml", "board = '##/#.'\n[[piece]]\nshape = '8192x8192'", Options{}, "limit of 1048576"},
		{"optional.toml", "board = '2x2'\ngoal = 'fullest'\noptional = '8192x8192'" + aDomino, Options{}, "limit of 4194304"},
		{"start.toml", "board = '2x2'\ngoal = 'fullest'\nstart = '8192x8192'" + aDomino, Options{}, "limit of 4194304"},
		{"labels.toml", "board = '2x2'\nlabels = '" + strings.Repeat("a ", 1<<22+1) + "'" + aDomino, Options{}, "limit of 4194304"},
		{"cards.csv", strings.Repeat(",", maxFields), Options{}, "limit of 1048576 fields"},
		{"grid", "1,1\n" + strings.Repeat("\"\n\",", maxFields), Options{Format: "grid"}, "limit of 1048576 fields"},
		{"bomb.xmpuzzle", gzipOf(strings.Repeat(" ", 8<<20)), small, "limit of 1 MiB"},
		{"variable.xmpuzzle", burrBox(2049, "+"), Options{Goal: "fullest"}, "limit of 4194304"},
		{"tag.xmpuzzle", "<puzzle " + strings.Repeat(`a="" `, 1<<18) + "/>", Options{}, "limit of 65536 attributes"},
		{"tag.tmx", "<map " + strings.Repeat(`a="" `, 1<<18) + "/>", Options{}, "limit of 65536 attributes"},
		{"line.txt", "A title\n" + strings.Repeat("1 ", 1<<24), Options{}, "limit of 1048576 bytes"},
		{"rows.topcoder", "{" + strings.Repeat(`"#",`, 1<<20) + "}", Options{}, "limit of 65536 rows"},
	} {
		var err error
		taken := bytesTakenBy(func() { _, err = Read(strings.NewReader(c.text), c.name, c.opts) })
		if err == nil || !strings.Contains(err.Error(), c.want) || taken > uint64(2<<20+12*len(c.text)) {
			t.Errorf("%s: took %d bytes for %d, and got %v", c.name, taken, len(c.text), err)
		}
	}
}

func TestSignsInTextAreNoValues(t *testing.T) {
	limits, signs := Limits{Input: 3 * bytesPerValue}, strings.Repeat(",=[{.", maxKeys)
	for _, form := range []string{`"\"%s"`, `'%s\'`, `"""a""%s""""`, "'''\n%s'''", `"" # "%s`} {
		text := "a = " + fmt.Sprintf(form, signs) + "\nb = [1]\n"
		if within, past := limits.checkValues([]byte(text)), limits.checkValues([]byte(text+"c = 1")); within != nil || past == nil {
			t.Errorf("%s: got %v, and with one more value %v", form, within, past)
		}
	}
}

func TestSizesAreAdmittedFirst(t *testing.T) {
	admit := func(positions float64) error {
		if positions == 50*50 {
			return errors.New("not admitted")
		}
		return nil
	}
	for name, text := range map[string]string{
		"board.toml": "board = '50x50'\n[[piece]]\nshape = '##/#.'",
		"piece.toml": "board = '##/#.'\n[[piece]]\nshape = '50x50'",
		"parts.json": `{"board": "50x50", "parts": "1"}`,
		"a.xmpuzzle": burrBox(50, "#"),
		"a.tmx":      `<map orientation="orthogonal" tilewidth="1" tileheight="1"><layer width="50" height="50"><data>1</data></layer></map>`,
	} {
		if _, err := Read(strings.NewReader(text), name, Options{Limits: Limits{Admit: admit}}); err == nil || !strings.Contains(err.Error(), "not admitted") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestABoardOfTetrahedraIsLimitedByItsCellsAndNotItsPositions(t *testing.T) {
	p := mustRead(t, "lattice = 'rhombic'\nboard = '165x165x165'\ngaps = true\n[[piece]]\nshape = '5x5x1'", Options{})
	if want := 33 * 33 * 33 * 24; p.Board.Len() != want {
		t.Errorf("the board has %d cells, want %d", p.Board.Len(), want)
	}
}
