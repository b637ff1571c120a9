package format

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/puzzle"
)

// These are what a spreadsheet makes of a part number that it takes for a figure or a date.
var (
	keptAsText    = lazy.Regexp(`^(?:['‘’]([^'‘’]+)['’]?|="(.+)")$`)
	withDecimals  = lazy.Regexp(`^(\d+)[.,]0+$`)
	withThousands = lazy.Regexp(`^([1-9]\d{0,2}(?:[ ,.'’]\d{3})+)(?:[.,]0{1,2})?$`)
	withExponent  = lazy.Regexp(`^([1-9])(?:[.,](\d+))?[eE]\+(\d\d?)$`)
	beyondRepair  = lazy.Regexp(`(?i)^(#+|#[a-z/0]+[!?]|#n/a|nan|\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{4}|\d\d\.\d\d\.\d{4})$`)
)

const lostDigits = "part numbers passed over, since a spreadsheet has lost their digits"

// partNumber returns a part number as it was before a spreadsheet changed it, and notes any change.
func partNumber(field string, told *remarks) (string, error) {
	seen := cleanField(field)
	number := keptAsText().ReplaceAllString(seen, "$1$2")
	lost := beyondRepair().MatchString(number)
	if parts := withThousands().FindStringSubmatch(number); parts != nil {
		number = ungroup.Replace(strings.ReplaceAll(parts[1], ".", ""))
	} else if parts := withExponent().FindStringSubmatch(number); parts != nil {
		// 3.024E+03 has every digit, and 3.02E+03 may be any of ten parts.
		places, _ := strconv.Atoi(parts[3]) // two digits
		if lost = len(parts[2]) < places || strings.Trim(parts[2][places:], "0") != ""; !lost {
			number = parts[1] + parts[2][:places]
		}
	}
	if lost {
		return "", &puzzle.Error{Message: fmt.Sprintf("the part number %.40q has lost its digits in a spreadsheet", seen),
			Suggestion: "format the column as text, and type it again"}
	}
	if number = withDecimals().ReplaceAllString(number, "$1"); number == seen {
		return field, nil
	}
	told.add("part numbers mended", fmt.Sprintf("%.40q to %.40s", seen, number))
	return number, nil
}

// mendPartNumbers is for a puzzle file, which opens even if a number is beyond repair.
func mendPartNumbers(parts []puzzle.Part, warn func(string)) {
	var told remarks
	for i, part := range parts {
		number, err := partNumber(part.Number, &told)
		if err != nil {
			told.add(lostDigits, fmt.Sprintf("%.40q", part.Number))
		}
		parts[i].Number = number
	}
	told.tell(warn, "")
}
