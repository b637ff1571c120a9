package puzzle

import (
	"encoding/json"
	"fmt"
	"math/big"
	"strconv"
	"strings"
)

// A Size is that of a rectangle or, if it has a Depth, of a box.
type Size struct {
	Width, Height, Depth int
}

// String writes the size as in "23x29" or "3x4x5".
func (s Size) String() string {
	if s.Depth == 0 {
		return fmt.Sprintf("%dx%d", s.Width, s.Height)
	}
	return fmt.Sprintf("%dx%dx%d", s.Width, s.Height, s.Depth)
}

// Cells returns the area or the volume.
func (s Size) Cells() *big.Int {
	return Cuboid{Width: s.Width, Height: s.Height, Depth: max(s.Depth, 1)}.Volume()
}

type sizeJSON Size

func (s *sizeJSON) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	var text string
	valid := json.Unmarshal(data, &text) == nil
	given := strings.SplitN(text, "x", 3)
	for i, side := range []*int{&s.Width, &s.Height, &s.Depth}[:len(given)] {
		var err error
		*side, err = strconv.Atoi(given[i])
		valid = valid && err == nil && 1 <= *side && *side <= MaxSide
	}
	if !valid || len(given) < 2 {
		return errorf(`a board is a size such as "23x29" or "3x4x5", with sides from 1 to %d, not %.40s`, MaxSide, oneLine(data))
	}
	return nil
}
