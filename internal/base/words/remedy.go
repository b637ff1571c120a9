package words

import "github.com/inlay/inlay/puzzle"

// Set returns the remedy of changing a setting, to one of the values if any are given. The advice that
// it follows must still read well once the command has added "with" and its flag.
func Set(setting string, values ...string) *puzzle.Remedy {
	return &puzzle.Remedy{Settings: []string{setting}, Values: values}
}

// SetAny is Set for advice that several settings can follow.
func SetAny(settings ...string) *puzzle.Remedy { return &puzzle.Remedy{Settings: settings} }
