package labels

import (
	"strconv"
	"strings"
	"time"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// A unit is what a label counts.
type unit int

const (
	noUnit unit = iota
	month
	day // any number
	weekday
)

var dateUnits = []unit{month, day, weekday}

// A datePart is what a label means, however it is spelt: "Oct" and "october" are the same.
type datePart struct {
	unit   unit
	number int
}

func (d datePart) String() string {
	switch d.unit {
	case month:
		return time.Month(d.number).String()
	case weekday:
		return time.Weekday(d.number % 7).String()
	}
	return strconv.Itoa(d.number)
}

// lastOf numbers the months and the weekdays from 1, with Monday first.
var lastOf = map[unit]int{month: 12, weekday: 7}

var ordinal = lazy.Regexp(`^(\d{1,9})(st|nd|rd|th)?$`)

func partOf(label string) datePart {
	label = strings.TrimSuffix(strings.ToLower(label), ".")
	if digits := ordinal().FindStringSubmatch(label); digits != nil {
		number, _ := strconv.Atoi(digits[1])
		return datePart{day, number}
	}
	for u, shortest := range [...]int{month: len("jan"), weekday: len("mo")} {
		for n := 1; n <= lastOf[unit(u)] && len(label) >= shortest; n++ {
			if part := (datePart{unit(u), n}); strings.HasPrefix(strings.ToLower(part.String()), label) {
				return part
			}
		}
	}
	return datePart{}
}

// fullNames spells out the months and weekdays on the board.
func (x index) fullNames() (names []string) {
	for _, c := range x.cells {
		if part := partOf(x.labels[c]); part.unit != noUnit {
			names = append(names, part.String())
		}
	}
	return names
}

// units returns the parts of a date that the board shows.
func (x index) units() ([]unit, error) {
	switch {
	case !x.has(month) || !x.has(day):
		return nil, &puzzle.Error{Message: `a date needs labels for the months, in English, and for the days, such as "Oct" and "6"`, Suggestion: "name the labels themselves"}
	case x.has(weekday):
		return dateUnits, nil
	}
	return dateUnits[:2], nil
}

func (x index) dated(date time.Time) (cells []puzzle.Cell, err error) {
	units, err := x.units()
	numbers := [...]int{month: int(date.Month()), day: date.Day(), weekday: (int(date.Weekday())+6)%7 + 1}
	for _, u := range units {
		part := datePart{u, numbers[u]}
		showing := x.showing(part)
		if showing == nil {
			return nil, words.Errorf("no cell of the board has a label for %q", part)
		}
		cells = append(cells, showing...)
	}
	return cells, err
}
