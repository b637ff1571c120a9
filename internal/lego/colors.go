package lego

import (
	"slices"
	"strings"
	"sync"
)

// A Color is a solid colour of plate, with its id at two marketplaces.
type Color struct {
	Name, RGB              string // RGB is "#rrggbb"
	Rebrickable, BrickLink int
}

// Colors are the current ones and then the classic ones.
var Colors = slices.Concat(CurrentColors, classicColors)

// CurrentColors are those in which plates are commonly sold, by hue.
var CurrentColors = []Color{
	{"White", "#ffffff", 15, 1},
	{"Light Bluish Gray", "#a0a5a9", 71, 86},
	{"Dark Bluish Gray", "#6c6e68", 72, 85},
	{"Black", "#05131d", 0, 11},

	{"Dark Red", "#720e0f", 320, 59},
	{"Red", "#c91a09", 4, 5},
	{"Coral", "#ff698f", 1050, 220},
	{"Reddish Orange", "#ca4c0b", 1136, 167},
	{"Dark Orange", "#a95500", 484, 68},
	{"Orange", "#fe8a18", 25, 4},
	{"Bright Light Orange", "#f8bb3d", 191, 110},
	{"Yellow", "#f2cd37", 14, 3},
	{"Bright Light Yellow", "#fff03a", 226, 103},
	{"Vibrant Yellow", "#ebd800", 1062, 236},

	{"Dark Brown", "#352100", 308, 120},
	{"Reddish Brown", "#582a12", 70, 88},
	{"Medium Nougat", "#aa7d55", 84, 150},
	{"Nougat", "#d09168", 92, 28},
	{"Light Nougat", "#f6d7b3", 78, 90},
	{"Dark Tan", "#958a73", 28, 69},
	{"Tan", "#e4cd9e", 19, 2},

	{"Yellowish Green", "#dfeea5", 158, 158},
	{"Lime", "#bbe90b", 27, 34},
	{"Olive Green", "#9b9a5a", 326, 155},
	{"Bright Green", "#4b9f4a", 10, 36},
	{"Green", "#237841", 2, 6},
	{"Dark Green", "#184632", 288, 80},
	{"Sand Green", "#a0bcac", 378, 48},

	{"Light Aqua", "#adc3c0", 323, 152},
	{"Dark Turquoise", "#008f9b", 3, 39},
	{"Medium Azure", "#36aebf", 322, 156},
	{"Dark Azure", "#078bc9", 321, 153},
	{"Bright Light Blue", "#9fc3e9", 212, 105},
	{"Medium Blue", "#5a93db", 73, 42},
	{"Sand Blue", "#6074a1", 379, 55},
	{"Blue", "#0055bf", 1, 7},
	{"Dark Blue", "#0a3463", 272, 63},

	{"Dark Purple", "#3f3691", 85, 89},
	{"Medium Lavender", "#ac78ba", 30, 157},
	{"Lavender", "#e1d5ed", 31, 154},
	{"Magenta", "#923978", 26, 71},
	{"Dark Pink", "#c870a0", 5, 47},
	{"Bright Pink", "#e4adc8", 29, 104},
}

var classicColors = []Color{
	{"Light Gray", "#9ba19d", 7, 9},
	{"Dark Gray", "#6d6e5c", 8, 10},
	{"Brown", "#583927", 6, 8},
	{"Pink", "#fc97ac", 13, 23},
	{"Purple", "#81007b", 22, 24},
	{"Light Blue", "#b4d2e3", 9, 62},
}

var spelling = strings.NewReplacer(" ", "", "-", "", "_", "", "grey", "gray")

func plain(name string) string { return spelling.Replace(strings.ToLower(name)) }

var byName = sync.OnceValue(func() map[string]Color {
	colors := make(map[string]Color, len(Colors))
	for _, c := range Colors {
		colors[plain(c.Name)] = c
	}
	return colors
})

// FindColor returns the colour of a name, whatever its case, its spaces and its spelling of "grey".
func FindColor(name string) (Color, bool) {
	c, known := byName()[plain(name)]
	return c, known
}
