package format

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inlay/inlay/puzzle"
)

// catalogRead is a catalogue's parts as they are read, or the error, and then the notes.
func catalogRead(text string) (parts, notes string) {
	c, err := ReadCatalog(strings.NewReader(text), "", "", func(note string) { notes += note + "\n" })
	if err != nil {
		return err.Error(), notes
	}
	var lines []string
	for _, part := range c.Parts {
		line := fmt.Sprintf("%dx%d", part.Width, part.Height)
		if part.Shape != nil {
			line += fmt.Sprintf("(%d)", part.Shape.Len())
		}
		if part.Cost != nil {
			line += fmt.Sprint(" at ", part.Cost)
		}
		if part.Stock != nil {
			line += fmt.Sprint(" of ", *part.Stock)
		}
		lines = append(lines, strings.Join(strings.Fields(line+" "+part.Color+" "+part.Number), " "))
	}
	return strings.Join(lines, ", "), notes
}

type catalogCase struct{ text, parts, notes string }

// checkCatalogs wants the parts whole, or the start of an error, and one note for each line of notes.
func checkCatalogs(t *testing.T, cases []catalogCase) {
	t.Helper()
	for _, c := range cases {
		parts, notes := catalogRead(c.text)
		if parts != c.parts && (c.parts[0] <= '9' || !strings.HasPrefix(parts, c.parts)) {
			t.Errorf("%q: got %q, want %q", c.text, parts, c.parts)
		}
		count := 0
		for want := range strings.Lines(c.notes) {
			if count++; !strings.Contains(notes, strings.TrimSpace(want)) {
				t.Errorf("%q: the notes %q lack %q", c.text, notes, want)
			}
		}
		if count != strings.Count(notes, "\n") {
			t.Errorf("%q: got the notes %q, want %q", c.text, notes, c.notes)
		}
	}
}

func TestCatalogHeadersAsPeopleWriteThem(t *testing.T) {
	var cases []catalogCase
	for want, titles := range map[string]string{
		"2x4 of 7": "Qty owned|Owned|In stock|QTY.|Stock (pcs)|Qty on hand|# owned|I have|Pieces|Number of plates|Part count|stock_qty|InStock|Total qty|Anzahl",
		"2x4 at 7": "Price EUR|Price (€)|Price €|Unit cost|Cost per piece|Price/pc|unitPrice|Price [USD]|Price each|EUR|Preis|Avg. price",
		"2x4 7":    "Part no.|Part #|PartNumber|part_num|Design ID|Item No|Colour name|Plate color|Farbe",
	} {
		for title := range strings.SplitSeq(titles, "|") {
			cases = append(cases, catalogCase{"Plate size;" + title + "\n2x4;7", want, ""})
		}
	}
	for title := range strings.SplitSeq("Qty sold|Total price|Price (per 100)|Price (total)|Part name|Weight|Shade", "|") {
		cases = append(cases, catalogCase{"size;" + title + "\n2x4;7", "2x4", fmt.Sprintf("columns passed over: %q", title)})
	}
	checkCatalogs(t, append(cases, []catalogCase{
		{"Size;Owned;Price EUR\n2x4;12 pcs;0,06 €", "2x4 at 0.06 of 12", ""},
		{"Width,Length,Height,Qty\n2.0,4,1,3", "2x4 of 3", `"Height"`},
		{"Plate,Qty\nPlate 2 x 4,3", "2x4 of 3", ""},
		{"size,Qty needed\n1,3", "1x1", `"Qty needed" (if it gives the stock, call it "stock")`},
		{",size,\n0,1,", "1x1", "number 1, which has no name"},
		{"size,qty\n1,", "1x1", "any number may be used: line 2"},
		{"size,qty,Amount\n1,2,3", "1x1 of 2", `"Amount"`},
		{"size,Amount\n1,2", `line 1: the column "Amount" is ambiguous`, ""},
		{"size,Owned,On hand\n1,2,3", `line 1: the columns "Owned" and "On hand" both give the stock`, ""},
		{"size,Owned,Stock,Price,Avg price\n1,2,3,4,5", "1x1 at 4 of 3", `passed over: "Owned", "Avg price"`},
		{"Size (mm),Qty (bags),Price (EUR)\n1,2,3", "1x1 at 3 of 2", `"Size (mm)" as the size, "Qty (bags)" as the stock`},
	}...))
}

func TestCatalogLinesThatAreNoParts(t *testing.T) {
	checkCatalogs(t, []catalogCase{
		{"Plate sizes\nParts\n\nsize,qty\n1,2", "1x1 of 2", `above the header: line 1 ("Plate sizes"), line 2 ("Parts")`},
		{"size,qty\n1,2\nSubtotal,2\nsize,qty\n2,3\nGrand total:,5\nCounted in May", "1x1 of 2, 2x2 of 3",
			`line 3 ("Subtotal"), line 4 ("size"), line 6 ("Grand total:"), line 7 ("Counted in May")`},
		{"size,qty\n1,2\n,2\n,\n", "1x1 of 2", `a total or a remark: line 3`},
		{"size,qty,note\n1,2,\n,,later", "1x1 of 2", "line 3\n\"note\""},
		{"size,qty\n,2\n1,2", "line 2: the line has no size", ""},
		{"size,qty,color\n1,2,Red\n,2,Red", "line 3: the line has no size", ""},
	})
}

func TestPartNumbersFromSpreadsheets(t *testing.T) {
	var cases []catalogCase
	for _, number := range []string{"3020.0", "3020,00", "3 020", "3\u00a0020", "3\u202f020", "3,020", "3.020", "3'020", "3,020.00", "3.020E+03", "3,0200e+03", "'3020", `=""3020""`} {
		cases = append(cases, catalogCase{"size,part\n2x4,\"" + number + `"`, "2x4 3020", " to 3020"}, catalogCase{"part\n\"" + number + `"`, "2x4 3020", " to 3020"})
	}
	for _, number := range []string{"3070b", "3068bpb0001", "003024", "2e10", "702.455.71", "A-12"} {
		cases = append(cases, catalogCase{"size,part\n1," + number, "1x1 " + number, ""})
	}
	for _, number := range []string{"3.02E+03", "#N/A", "#REF!", "####", "1908-04-11"} {
		cases = append(cases, catalogCase{"part\n" + number, fmt.Sprintf("line 2: the part number %q has lost its digits", number), ""},
			catalogCase{"size,part\n1," + number, "1x1", fmt.Sprintf("lost their digits: %q", number)})
	}
	checkCatalogs(t, append(cases, catalogCase{"size,part\n2x4,3024", "2x4 3024", "that of another plate: line 2 (3024)"}))

	for number, want := range map[string]string{"3024.0": "3024", "3 024": "3024", "3.02E+03": "", "3070b": "3070b"} {
		warned := false
		p := mustRead(t, fmt.Sprintf("board = \"#\"\n[[part]]\nsize = 1\npart = %q", number), Options{Warn: func(string) { warned = true }})
		if got := p.Catalog.Parts[0].Number; got != want || warned != (want != number) {
			t.Errorf("%q in TOML: got %q, warned %v", number, got, warned)
		}
	}
}

func TestShapesInCatalogs(t *testing.T) {
	checkCatalogs(t, []catalogCase{
		{"size,shape\n1,\n2,square\n,corner\n3x3,Corner\n,###/#..\n2x2 corner,", "1x1, 2x2, 2x2(3) 2420, 3x3(5) 77844, 3x2(4), 2x2(3) 2420", ""},
		{"shape,qty\n##/#.,2\n1x2,1", "2x2(3) of 2, 1x2 of 1", ""},
		{"size,part\n,2420\n,3020", "2x2(3) 2420, 2x4 3020", ""},
		{"size,part\n2x2,2420", "2x2(3) 2420", "2420 is the 2x2 corner"},
		{"size,shape\n2x4,corner", `line 2: the shape "corner" is 2x2, and the size is "2x4"`, ""},
		{"size,shape\n1,round", `line 2: "round" is not a shape`, ""},
		{"shape\n#./.#", "line 2: part 1: the shape falls apart", ""},
	})
}

func TestInventories(t *testing.T) {
	const want = "2x4 of 5 Red 3020, 2x2(3) of 1 Black 2420"
	item := func(kind, number, color, quantity string) string {
		return fmt.Sprintf("<ITEM><ITEMTYPE>%s</ITEMTYPE><ITEMID>%s</ITEMID><COLOR>%s</COLOR>%s</ITEM>\n", kind, number, color, quantity)
	}
	checkCatalogs(t, []catalogCase{
		{"Part,Color,Quantity\n3020,4,2\n2420,0,1\n3020,4.0,3", want, ""},
		{"Part,Color,Quantity,Is Spare\n3020,4,4,False\n3001,4,9,False\n2420,0,1,False\n3070b,0,1,False\n3020,4,1,True\n3024,47,1,False\n3024,9999,1,False", want,
			"no plain plates: \"3001\", \"3070b\"\nspares counted as stock: line 6\nnot solid: Trans-Clear (47)\nat Rebrickable: 9999"},
		{"inventory_id,part_num,color_id,quantity,is_spare\n1,3020,4,5,f\n1,2420,0,1,f", want, `"inventory_id"`},
		{"Part no.;Colour;Owned\n3020;Red;5\n2420;Black;1", want, ""},
		{"Part no.;BrickLink colour;Owned\n3020;5;5\n2420;11;1", want, ""},
		{"Part no.;Colour;Owned\n3020;5;5", "line 2: the colour 5 is ambiguous", ""},
		{"Type\tItem No\tItem Name\tQty\tColor ID\tExtra?\tAlternate?\tMatch ID\tCounterpart?\r\n\r\nP\t3020\tPlate 2 x 4\t5\t5\tN\tN\t0\tN\r\n" +
			"P\t2420\tPlate 2 x 2 Corner\t1\t11\tN\tN\t1\tN\r\nP\t3022\tPlate 2 x 2\t1\t11\tN\tY\t1\tN\r\nS\t3024\tA set\t1\t0\tN\tN\t0\tN\r\n", want,
			"alternates and counterparts passed over: line 5\nno plain plates: \"3024\"\n\"Item Name\", \"Match ID\""},
		{"BLItemNo,ElementId,PartName,BLColorId,LDrawColorId,ColorName,Qty\n3020,302021,Plate 2 x 4,5,4,Red,5\n2420,242026,Corner,11,0,Black,1", want,
			`"ElementId", "PartName", "LDrawColorId", "ColorName"`},
		{"<INVENTORY>" + item("P", "3020", "5", "<QTY>2</QTY>") + item("P", "2420", "11", "<MINQTY>1</MINQTY>") + item("P", "3020", "5", "<QTY>3</QTY>") + "</INVENTORY>", want, ""},
		{`<?xml version="1.0" encoding="ISO-8859-1"?><INVENTORY>` + item("P", "3020", "5", "<QTY>5</QTY><REMARKS>A & \xe9</REMARKS>") + item("P", "2420", "11", "<MINQTY>-1</MINQTY>") +
			item("S", "3024", "0", "<QTY>1</QTY>") + item("P", "3024", "", "<QTY>1</QTY>") + "</INVENTORY>", want,
			"tags passed over: REMARKS\none is counted: line 2\nno plain plates: \"3024\"\nat BrickLink: 0"},
		{"<INVENTORY>\n" + item("P", "3020", "5", "<QTY>few</QTY>"), `line 2: the stock "few" is not a number`, ""},
		{"<INVENTORY>\n" + item("P", "3020", "5", "<QTY>1</QTY>"), "line 3: this is not valid XML", ""},
		{"PK\x03\x04\x14\x00xl/workbook.xml", "this is a spreadsheet's workbook", ""},
		{"<map/>", "line 1: this XML starts with <map>", ""},
		{"Part,Color,Quantity\n3020,,1", "2x4 of 1 3020", "stands for any: line 2"},
		{"Part,Color,Quantity\n3001,4,1", "the list has no plain plates", `"3001"`},
	})
}

func TestHalvesTellWhatIsPassedOver(t *testing.T) {
	var notes []string
	text := "My cards\nCard no.,Top edge,Right side,Bottom (south),Left,Artist\n1,a/1,a/2,a/1,a/2,me\nTotal,1\n"
	p, err := Read(strings.NewReader(text), "a.csv", Options{Warn: func(note string) { notes = append(notes, note) }})
	if err != nil || len(p.Tiles) != 1 || p.Tiles[0] != (puzzle.Tile{Top: "+a", Right: "-a", Bottom: "+a", Left: "-a"}) {
		t.Fatalf("got %+v, %v", p, err)
	}
	want := `passed over above the header: line 1 ("My cards"); passed over as a total or a remark: line 4 ("Total"); columns passed over: "Artist"`
	if got := strings.Join(notes, "; "); got != want {
		t.Errorf("got the notes %q", got)
	}
}

func TestAnInventoryWithNoQuantitiesSaysSo(t *testing.T) {
	for text, told := range map[string]bool{
		"Part,Color\n3024,Red\n":            true,
		"Part,Color,Quantity\n3024,Red,\n":  true,
		"Part,Color,Quantity\n3024,Red,4\n": false,
		"Part,Color,Price\n3024,Red,0.05\n": false,
	} {
		if parts, notes := catalogRead(text); !strings.HasPrefix(parts, "1x1") || strings.Contains(notes, "any number may be used") != told {
			t.Errorf("%q: got %s, with the notes %q", text, parts, notes)
		}
	}
}
