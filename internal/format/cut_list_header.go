package format

import (
	"slices"
	"strings"
	"unicode"
)

const (
	besideSide = itemWords + "|" + unitWords + "|panel|board|box|carton|sprite|image|frame|size|cut|cutting|overall|outer"
	// finishedWords mark a side that gives way to the one to cut, where a list has both.
	finishedWords = "finish|finished|final|net|fertig"
)

// sideColumn is a side with its names in full, and the letters that may stand for it.
func sideColumn(name, keys, letters string) column {
	unit := "( (in )?(" + unitWords + "))?"
	return newColumn(name, keys, besideSide).atBest("(cut|cutting) (" + keys + ")" + unit).
		orElse("(" + letters + ")" + unit + "|(" + finishedWords + ") ?(" + keys + ")" + unit + "|(" + keys + ") (" + finishedWords + ")" + unit)
}

var (
	// sideColumns are in the order of the axes: those that a list has are x, y and z.
	sideColumns = []column{
		sideColumn("length", "length|länge|laenge|longueur|lengte|largo|longitud|lunghezza|längd|długość", "l|len|lg|lgth"),
		sideColumn("width", "width|breite|largeur|breedte|ancho|larghezza|bredd|szerokość", "w|b|wd|wid|breadth"),
		sideColumn("height", "height|höhe|hoehe|hauteur|hoogte|alto|altura|altezza|höjd|wysokość", "h|ht|hgt"),
		sideColumn("depth", "depth|tiefe|profondeur|diepte|profundidad|profondità|djup|głębokość", "d|dp"),
	}
	partSizeColumn = newColumn("size", "sizes?|dimensions?|dims|maße|masse|abmessung(en)?|größe|taille|maat", besideSide+"|[lwhdtx]|[lwhdt](x[lwhdt])+")

	cutListColumns = []column{
		newColumn("qty", "qty|qnty|quantity|quantities|count|copies|pcs|(number|no|num) of|anzahl|menge|stückzahl|stk|quantité|qté|aantal|cantidad|quantità|antal|ilość",
			itemWords+"|panels|boxes|needed|required|req|reqd|d|to|cut|total|units").
			atBest("qty|quantity").orElse("q|n|pieces|stück|amount|how many|needed|required").doubting("number|num"),
		newColumn("name", "name|label|designation|désignation|bezeichnung|nom|naam|nombre|nome|filename", itemWords+"|panel|sprite|image|file|box|product|component").
			atBest("((part|piece|item|panel) )?name"),
		newColumn("description", "description|desc|beschreibung|omschrijving|descripción", itemWords),
		newColumn("part", "part|piece|item|panel|component|product|sprite|image|file|box|teil|bauteil|pièce", ""),
		newColumn("id", "id|sku|ref|reference|code|mark|pos|(part|item|piece) (no|nr|number)", itemWords).atBest("id").orElse("no|nr"),
		sideColumn("thickness", "thickness|thick|dicke|stärke|staerke|épaisseur|epaisseur|dikte|espesor|grosor|spessore|tjocklek|grubość", "t|th|thk|(material|sheet) thickness"),
		newColumn("material", "material|materials|matériau|materiaal|materiale|werkstoff", "name|sheet|board").orElse("stock|species|wood"),
		newColumn("grain", "grain|grained|maserung|faserrichtung|fil|veta|nerf", "direction|dir|has|follow|keep|match|wood|lock|locked|sens|du"),
		newColumn("lock", "lock|locked|fixed|(no|not|t) (rotate|rotation|turn|turning)|norotate", "orientation|rotation|direction|do|don|is"),
		newColumn("rotate", "rotate|rotation|rotatable|rotating|turn|turning|turnable|drehbar|drehen", "can|may|allow|allowed|ok|to|is"),
		newColumn("enabled", "enabled?|included?|active", "is"),
		newColumn("unit", "units?|uom|einheit", "of|measure|length").atBest("unit|uom"),
		costColumn,
	}
	// nameColumns may each name a part. The first that a list has does.
	nameColumns = []string{"name", "description", "part", "id"}

	// cutListHeadings start with any two sides, or with all in one.
	cutListHeadings = func() (headings []heading) {
		for _, order := range [][]int{{1, 2, 0, 3}, {0, 1, 2, 3}, {0, 2, 1, 3}, {1, 3, 0, 2}, {0, 3, 1, 2}, {2, 3, 0, 1}} {
			sides := []column{sideColumns[order[0]], sideColumns[order[1]], sideColumns[order[2]], sideColumns[order[3]]}
			headings = append(headings, heading{slices.Concat(sides[:2], cutListColumns[:2], sides[2:], cutListColumns[2:]), 2})
		}
		return append(headings, heading{slices.Concat([]column{partSizeColumn}, cutListColumns), 1})
	}()
)

// isCutList tells a list of parts from the other things that a file of its name may hold.
func (opts Options) isCutList(format string, text []byte) bool {
	expected := opts.resizing.hasBoard() || opts.AnyBoard
	isSheet := format == "halves"
	if opts.stated || !isSheet && (!expected || format != "tiles" && opts.extension != "") {
		return false
	}
	if !isSheet && refuseForeign(text, "parts") != nil { // such as TOML, whose comments may look like a header
		return false
	}
	s := newSheet(text).withInchMarks()
	if cards, _ := s.table(nil, heading{cardColumns, len(clockwise)}); cards != nil {
		return false
	}
	t, _ := s.table(nil, cutListHeadings...)
	if isSheet {
		return t != nil || expected
	}
	// Letters may as well be a tile's labels, and one word a key or a caption.
	return t != nil && t.known() > 1 && len(t.wordsOf(t.columns[0].name)) > 1
}

// unitOf returns the unit that a column's title names, as in "Width (mm)" or "length_in", or "".
func (h *header) unitOf(name string) string {
	title := camelHump().ReplaceAllString(h.titles[slices.Index(h.names, name)], "$1$3 $2$4")
	for _, word := range slices.Backward(strings.FieldsFunc(title, func(r rune) bool { return !unicode.IsLetter(r) && r != '"' })) {
		if unit := unitNamed(word); unit != "" {
			return unit
		}
	}
	if strings.HasSuffix(strings.TrimRight(title, ")] "), `"`) {
		return "in"
	}
	return ""
}
