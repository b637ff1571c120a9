package format

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/puzzle"
)

// listed is the parts of a catalogue as the gate passes them, or the error.
func listed(c *puzzle.Catalog, err error) string {
	if err == nil {
		c, err = gate.Catalog(*c, puzzle.Rotate)
	}
	if err != nil {
		return err.Error()
	}
	var lines []string
	for _, part := range c.Parts {
		line := fmt.Sprintf("%dx%d at %v", part.Width, part.Height, part.Cost)
		if part.Stock != nil {
			line += fmt.Sprint(" of ", *part.Stock)
		}
		lines = append(lines, strings.TrimSpace(line+" "+part.Color))
	}
	return string(c.Family) + strings.Join(lines, ", ")
}

func TestCatalogsAsPeopleSaveThem(t *testing.T) {
	const want = "1x1 at 0.5, 2x4 at 1234.5 of 2000 Red"
	for _, text := range []string{
		"size,cost,stock,color\n1,0.5,,\n2x4,1234.5,2000,Red\n",
		"size,cost,stock,color\n1,5E-01\n2x4,1.2345e+03,2E+03,Red",
		"\ufeffsep=;\r\nColour;QTY;Price (€);Size;Note\r\n;;0,50 €;1 X 1;cheap\r\n;;;;\r\nRed;2 000;1.234,50 €;2×4;\r\n",
		"My parts, by size\n\nSize\tUnit price\tQuantity\tColor\n1x1\t$.5\tunlimited\n2 x 4\t\"$1,234.50\"\t2000.0\tRed",
		"size, cost, stock, color\r1x1, \"0,5\"\r2x4, 1234.5 USD, 1500, Red\r4x2, 1234.5, 500, Red\r",
	} {
		if got := listed(ReadCatalog(strings.NewReader(text), "a.csv", "", nil)); got != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestFaultsInCatalogs(t *testing.T) {
	for text, want := range map[string]string{
		"":                               `a.csv: no line names a column "size"`,
		"size\n":                         "a.csv: the catalogue has no parts",
		"size\n1\nlarge":                 `a.csv:3: "large" is not a size`,
		"size\n0x2":                      `a.csv:2: the size "0x2" has a side of 0`,
		"size\n99999999999":              "past the limit of 1000000000",
		"size,cost\n1,-2":                "a.csv:2: part 1x1: the cost -2 is negative",
		"size,cost\n1,-$2":               "the cost -2 is negative",
		"size,cost\n1,free":              `a.csv:2: the cost "free" is not a number`,
		"size,cost\n1,0,5":               "a.csv:2: the line has 3 fields",
		"size,cost\n1,1\n2,":             "a.csv:3: this part has no cost",
		"size,cost\n1,$1\n2,€1":          "a.csv:3: the cost \"€1\" is in €",
		"sep=;\nsize;cost\n1;1,234":      `a.csv:3: the cost "1,234" is ambiguous: it may have thousands or decimals; write 1234 or 1,2340`,
		"size;cost\n1;1.234":             "is ambiguous",
		"size,stock\n1,1.5":              `the stock "1.5" is not a whole number`,
		"size,stock\n1,-1":               "a.csv:2: part 1x1: the stock -1 is negative",
		"size,stok\n1,1":                 `a.csv:1: there is no column "stok"; did you mean "stock"?`,
		"size,cost,price\n1,1,1":         `the columns "cost" and "price" both give the cost`,
		"size,cost\n1x2,1\n\n1,1\n2x1,3": "a.csv:5: part 2x1: it is listed twice, with the costs 1 and 3",
	} {
		if got := listed(ReadCatalog(strings.NewReader(text), "a.csv", "", nil)); !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestListsOfSizes(t *testing.T) {
	for text, want := range map[string]string{
		"1, 2 X 4,3×1": "1x1 at 1, 2x4 at 1, 3x1 at 1",
		"2,2x2":        "2x2 at 1",
		" Squares":     "squares",
		"plate":        `"plate" is not a size; did you mean "plates"?`,
		"1,2x":         `"2x" is not a size; write 2x4, or 2 for a square`,
		",":            "the catalogue has no parts",
	} {
		if got := listed(ParseCatalog(text)); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestPartsTakeTheBoardsSpelling(t *testing.T) {
	for color, want := range map[string]string{
		"RED": "1x1 at 1 #c91a09", "#C91A09": "1x1 at 1 #c91a09", "dark bluish grey": "1x1 at 1 Dark Bluish Gray", "#6C6E68": "1x1 at 1 Dark Bluish Gray",
		"R": "1x1 at 1 R", "Lime": "1x1 at 1 Lime", "Redd": `a.csv: the catalogue has the colour "Redd", and the bitmap does not; did you mean "Red"?`,
	} {
		c := &puzzle.Catalog{Parts: []puzzle.Part{{Width: 1, Height: 1, Color: color}}}
		p, err := Read(strings.NewReader("#c91a09,Dark Bluish Gray,r"), "a.csv", Options{Catalog: c})
		if err == nil {
			c = p.Catalog
		}
		if got := listed(c, err); got != want {
			t.Errorf("%s: got %q, want %q", color, got, want)
		}
	}
}

func FuzzCatalog(f *testing.F) {
	f.Add("Parts\nsize;price;qty;colour\n2x4;1,5 €;3;Red\n")
	f.Add("1,2x4")
	f.Add("plates,corner")
	f.Add("shape,Qty owned,Part no.\n##/#.,2,3024.0\n")
	f.Add("Part,Color,Quantity,Is Spare\n3024,4,2,False\n2420,15,1,True\n")
	f.Add("BLItemNo\tBLColorId\tQty\n3023\t5\t7\n")
	f.Add("<INVENTORY><ITEM><ITEMTYPE>P</ITEMTYPE><ITEMID>3024</ITEMID><COLOR>5</COLOR><MINQTY>2</MINQTY></ITEM></INVENTORY>")
	f.Fuzz(func(t *testing.T, text string) {
		check := func(c *puzzle.Catalog, err error) {
			if err == nil {
				if _, err := gate.Catalog(*c, puzzle.Rotate); err != nil {
					t.Errorf("it was read, and fails the gate: %v", err)
				}
			} else if _, ok := errors.AsType[*puzzle.Error](err); !ok {
				t.Errorf("the error %v is not the user's", err)
			}
		}
		check(ParseCatalog(text))
		check(ReadCatalog(strings.NewReader(text), "a.csv", "", nil))
	})
}
