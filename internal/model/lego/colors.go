package lego

import (
	"slices"
	"strings"
	"sync"
)

// A Color is a colour of plate, with its id at two marketplaces.
type Color struct {
	Name, RGB              string // RGB is "#rrggbb", or "" if the colour is not solid
	Rebrickable, BrickLink int
}

// Colors are the solid ones, the current ones first.
var Colors = slices.Concat(CurrentColors, classicColors, rareColors)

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

var rareColors = []Color{
	{"Aqua", "#b3d7d1", 118, 41},
	{"Dark Blue-Violet", "#2032b0", 23, 109},
	{"Dark Nougat", "#ad6140", 1067, 225},
	{"Earth Orange", "#fa9c1c", 366, 29},
	{"Light Brown", "#7c503a", 86, 91},
	{"Light Green", "#c2dab8", 17, 38},
	{"Light Lime", "#d9e4a7", 120, 35},
	{"Light Orange", "#f9ba61", 125, 32},
	{"Light Pink", "#fecccf", 77, 56},
	{"Light Purple", "#cd6298", 69, 93},
	{"Light Salmon", "#febabd", 100, 26},
	{"Light Turquoise", "#55a5af", 11, 40},
	{"Light Violet", "#c9cae2", 20, 44},
	{"Light Yellow", "#fbe696", 18, 33},
	{"Maersk Blue", "#3592c3", 313, 72},
	{"Medium Bluish Violet", "#6874ca", 112, 73},
	{"Medium Brown", "#755945", 1088, 240},
	{"Medium Dark Pink", "#f785b1", 351, 94},
	{"Medium Green", "#73dca1", 74, 37},
	{"Medium Lime", "#c7d23c", 115, 76},
	{"Medium Orange", "#ffa70b", 462, 31},
	{"Medium Violet", "#9391e4", 1001, 245},
	{"Reddish Lilac", "#8e5597", 1007, 227},
	{"Royal Blue", "#4c61db", 89, 97},
	{"Rust", "#b31004", 216, 27},
	{"Salmon", "#f2705e", 12, 25},
	{"Sand Purple", "#845e84", 373, 54},
	{"Sand Red", "#d67572", 335, 58},
	{"Sienna Brown", "#915c3c", 1137, 169},
	{"Sky Blue", "#7dbfdd", 232, 87},
	{"Umber Brown", "#5e3f33", 1138, 168},
	{"Very Light Bluish Gray", "#e6e3e0", 151, 99},
	{"Very Light Gray", "#e6e3da", 503, 49},
	{"Very Light Orange", "#f3cf9b", 68, 96},
	{"Violet", "#4354a3", 110, 43},
	{"Warm Tan", "#cca373", 1089, 241},
}

// specialColors are transparent, shiny or luminous, so no one value says how they look.
var specialColors = []Color{
	{"Trans-Clear", "", 47, 12},
	{"Trans-Black", "", 1095, 251},
	{"Trans-Brown", "", 40, 13},
	{"Trans-Red", "", 36, 17},
	{"Trans-Neon Orange", "", 57, 18},
	{"Trans-Orange", "", 182, 98},
	{"Trans-Neon Yellow", "", 54, 121},
	{"Trans-Yellow", "", 46, 19},
	{"Trans-Neon Green", "", 42, 16},
	{"Trans-Bright Green", "", 35, 108},
	{"Trans-Light Green", "", 1058, 221},
	{"Trans-Green", "", 34, 20},
	{"Trans-Dark Blue", "", 33, 14},
	{"Trans-Medium Blue", "", 143, 74},
	{"Trans-Light Blue", "", 41, 15},
	{"Trans-Very Lt Blue", "", 43, 113},
	{"Trans-Light Purple", "", 236, 114},
	{"Trans-Purple", "", 52, 51},
	{"Trans-Dark Pink", "", 45, 50},
	{"Trans-Pink", "", 230, 107},
	{"Chrome Gold", "", 334, 21},
	{"Chrome Silver", "", 383, 22},
	{"Pearl White", "", 183, 83},
	{"Pearl Light Gray", "", 135, 66},
	{"Flat Silver", "", 179, 95},
	{"Pearl Titanium", "", 1103, 77},
	{"Pearl Light Gold", "", 142, 61},
	{"Pearl Gold", "", 297, 115},
	{"Flat Dark Gold", "", 178, 81},
	{"Copper", "", 134, 84},
	{"Metallic Silver", "", 80, 67},
	{"Metallic Gold", "", 82, 65},
	{"Milky White", "", 79, 60},
	{"Glow in Dark White", "", 1000, 159},
	{"Glow In Dark Opaque", "", 21, 46},
	{"Glow In Dark Trans", "", 294, 118},
}

// otherNames are BrickLink's names where they differ, and names that the marketplaces once had.
// BrickLink's Medium Violet is missing, since Rebrickable gives that name to another colour.
var otherNames = map[string]string{
	"Neon Yellow": "Vibrant Yellow", "Medium Tan": "Warm Tan", "Sienna": "Sienna Brown", "Umber": "Umber Brown",
	"Dark Royal Blue": "Dark Blue-Violet", "Lilac": "Medium Violet", "Clikits Lavender": "Reddish Lilac", "Rose Pink": "Light Pink",
	"Trans-Aqua": "Trans-Very Lt Blue", "Pearl Dark Gray": "Pearl Titanium",
	"Flesh": "Nougat", "Light Flesh": "Light Nougat", "Medium Dark Flesh": "Medium Nougat",
}

var spelling = strings.NewReplacer(" ", "", "-", "", "_", "", "grey", "gray")

func plain(name string) string { return spelling.Replace(strings.ToLower(name)) }

var allColors = slices.Concat(Colors, specialColors)

var byName = sync.OnceValue(func() map[string]Color {
	colors := make(map[string]Color, len(allColors))
	for _, c := range allColors {
		colors[plain(c.Name)] = c
	}
	for other, name := range otherNames {
		colors[plain(other)] = colors[plain(name)]
	}
	return colors
})

// FindColor returns the solid colour of a name at either marketplace, whatever its case, its spaces
// and its spelling of "grey".
func FindColor(name string) (Color, bool) {
	if c := byName()[plain(name)]; c.Solid() {
		return c, true
	}
	return Color{}, false
}

// IsSpecial reports whether a name is that of a plate colour that is not solid, such as Trans-Clear.
func IsSpecial(name string) bool {
	c, known := byName()[plain(name)]
	return known && !c.Solid()
}

// Solid reports whether a colour is neither transparent, shiny nor luminous.
func (c Color) Solid() bool { return c.RGB != "" }

// A Market is a marketplace. Each numbers the colours in its own way.
type Market string

// The marketplaces.
const (
	Rebrickable Market = "Rebrickable"
	BrickLink   Market = "BrickLink"
)

// Color returns the colour, solid or not, that has an id at the marketplace.
func (m Market) Color(id int) (Color, bool) {
	for _, c := range allColors {
		if m == Rebrickable && c.Rebrickable == id || m == BrickLink && c.BrickLink == id {
			return c, true
		}
	}
	return Color{}, false
}
