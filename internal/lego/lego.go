// Package lego holds facts about LEGO plates. Part numbers, colour values and colour ids are as
// Rebrickable (rebrickable.com) lists them.
package lego

import "slices"

// A Plate is a size in studs, short side first, and its part number.
type Plate struct {
	Width, Height int
	Number        string
}

// Plates are the sizes that are sold in most colours.
var Plates = []Plate{
	{1, 1, "3024"}, {1, 2, "3023"}, {1, 3, "3623"}, {1, 4, "3710"}, {1, 6, "3666"}, {1, 8, "3460"},
	{2, 2, "3022"}, {2, 3, "3021"}, {2, 4, "3020"}, {2, 6, "3795"}, {2, 8, "3034"},
	{4, 4, "3031"}, {4, 6, "3032"}, {4, 8, "3035"},
}

// rarerPlates are known by number, for catalogues that list them.
var rarerPlates = []Plate{
	{1, 5, "78329"}, {1, 10, "4477"}, {1, 12, "60479"}, {2, 10, "3832"}, {2, 12, "2445"}, {2, 14, "91988"}, {2, 16, "4282"},
	{3, 3, "11212"}, {4, 10, "3030"}, {4, 12, "3029"}, {6, 6, "3958"}, {6, 8, "3036"}, {6, 10, "3033"}, {6, 12, "3028"},
	{6, 14, "3456"}, {6, 16, "3027"}, {8, 8, "41539"}, {8, 16, "92438"}, {16, 16, "91405"},
}

// PlateNumber returns the part number of the plate of a size, or "" if none is known.
func PlateNumber(width, height int) string {
	for _, plate := range slices.Concat(Plates, rarerPlates) {
		if plate.Width == min(width, height) && plate.Height == max(width, height) {
			return plate.Number
		}
	}
	return ""
}
