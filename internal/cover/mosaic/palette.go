package mosaic

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/inlay/inlay/internal/base/suggest"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/lego"
	"github.com/inlay/inlay/puzzle"
)

// These are rough choices.
const (
	// maxColors limits a palette, since every stud is compared with every colour.
	maxColors = 256
	// sampleSize is how many studs have a say in the choice of colours.
	sampleSize = 4096
	// An unknown name within sureSlips letters of a colour's is taken for a typing error, and one
	// within likelySlips gets a suggestion.
	sureSlips, likelySlips = 1, 2
)

// A shade is a colour that plates come in. Only a listed one has ids at the marketplaces.
type shade struct {
	lego.Color
	rgb       colorful.Color
	lightness float64
	listed    bool
}

// findShade takes a plate colour's name, or #rrggbb.
func findShade(name string) (shade, error) {
	plate, listed := lego.FindColor(name)
	if i := slices.IndexFunc(lego.Colors, func(c lego.Color) bool { return strings.EqualFold(c.RGB, name) }); i >= 0 {
		plate, listed = lego.Colors[i], true
	} else if !listed {
		plate = lego.Color{Name: strings.ToLower(name), RGB: strings.ToLower(name)}
	}
	rgb, err := colorful.Hex(plate.RGB)
	if err != nil || len(plate.RGB) != len("#rrggbb") {
		return shade{}, &puzzle.Error{Message: fmt.Sprintf("%.40q is not a known plate colour", name), Suggestion: colorAdvice(name)}
	}
	lightness, _, _ := rgb.Lab()
	return shade{plate, rgb, lightness, listed}, nil
}

func colorAdvice(name string) string {
	if nearest, slips := nearestName(name); slips <= likelySlips && suggest.IsNear(name, nearest) {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	return "use a name such as Dark Bluish Gray, or #rrggbb"
}

func nearestName(name string) (nearest string, slips int) {
	var names []string
	for _, c := range lego.Colors {
		names = append(names, c.Name)
	}
	return suggest.Nearest(name, names)
}

// inUsableColors returns the parts whose colours can be matched to a picture, and warns of the
// others. A slip in a colour's name is an error, since it would lose plates that can be used.
func inUsableColors(parts []puzzle.Part, warn func(string)) (usable []puzzle.Part, _ error) {
	var special, unknown []string
	faults := map[string]error{"": nil}
	for _, part := range parts {
		fault, seen := faults[part.Color]
		if !seen {
			_, fault = findShade(part.Color)
			faults[part.Color] = fault
		}
		switch {
		case fault == nil:
			usable = append(usable, part)
		case seen:
		case lego.IsSpecial(part.Color):
			special = append(special, part.Color)
		default:
			if _, slips := nearestName(part.Color); slips <= sureSlips || len(unknown) == maxColors {
				return nil, fault
			}
			unknown = append(unknown, fmt.Sprintf("%.40q", part.Color))
		}
	}
	if len(special) > 0 && warn != nil {
		warn("colours passed over, since they are not solid: " + strings.Join(special, ", "))
	}
	if len(unknown) > 0 && warn != nil {
		warn("colours passed over, since no plate colour has such a name: " + strings.Join(unknown, ", "))
	}
	if len(usable) == 0 && len(parts) > 0 {
		return nil, &puzzle.Error{Message: "the catalogue has no solid plate colour, only " + words.List(slices.Concat(special, unknown), "and"),
			Suggestion: colorAdvice(parts[0].Color)}
	}
	return usable, nil
}

// distance is the square of CIEDE2000, so that a few large errors outweigh many slight ones.
func (s shade) distance(c colorful.Color) float64 {
	d := c.DistanceCIEDE2000(s.rgb)
	return d * d
}

type palette []shade

// paletteOf returns the colours that some parts come in, and gives each one spelling in the parts.
// If they name none, or have a 1x1 of any colour, every current colour is among them.
func paletteOf(parts []puzzle.Part) (p palette, _ error) {
	add := func(s shade) {
		if !slices.Contains(p, s) {
			p = append(p, s)
		}
	}
	for i, part := range parts {
		if part.Color == "" {
			continue
		}
		s, err := findShade(part.Color)
		if err != nil {
			return nil, err
		}
		add(s)
		if len(p) > maxColors {
			return nil, words.Errorf("the catalogue is past the limit of %d colours for a mosaic", maxColors)
		}
		parts[i].Color = s.Name
	}
	if p == nil || slices.ContainsFunc(parts, func(part puzzle.Part) bool { return isSingle(part) && part.Color == "" }) {
		for _, c := range lego.CurrentColors {
			s, _ := findShade(c.Name) // it is listed
			add(s)
		}
	}
	return p, nil
}

// best returns the n colours that show the studs best, as far as swapping one at a time can tell
// (a local search for k-medoids). If it is stopped, it may return more colours or fewer, but never none.
func (p palette) best(ctx context.Context, studs []stud, n int) palette {
	if n >= len(p) {
		return p
	}
	sample := slices.DeleteFunc(slices.Clone(studs), func(s stud) bool { return !s.opaque })
	rand.New(rand.NewPCG(0, 0)).Shuffle(len(sample), func(i, j int) { sample[i], sample[j] = sample[j], sample[i] })
	sample = sample[:min(len(sample), sampleSize)]
	distances := make([][]float64, len(p))
	for i := 0; i < len(p) && ctx.Err() == nil; i++ {
		for _, s := range sample {
			distances[i] = append(distances[i], p[i].distance(s.Color))
		}
	}
	// Once all are chosen, the oldest choice is made again until a whole round gains nothing.
	var chosen []int
	for least, idle := math.Inf(1), 0; idle < n && ctx.Err() == nil; idle++ {
		if len(chosen) == n {
			chosen = chosen[1:]
		}
		next, total := bestAddition(distances, chosen)
		chosen = append(chosen, next)
		if total < least || len(chosen) < n {
			least, idle = total, -1
		}
	}
	if chosen == nil {
		return p
	}
	var few palette
	for _, i := range chosen {
		few = append(few, p[i])
	}
	return few
}

// bestAddition returns the colour that, with the chosen ones, leaves the least total distance.
func bestAddition(distances [][]float64, chosen []int) (best int, least float64) {
	least = math.Inf(1)
	nearest := slices.Repeat([]float64{least}, len(distances[0]))
	for _, i := range chosen {
		for k, d := range distances[i] {
			nearest[k] = min(nearest[k], d)
		}
	}
	for i := range distances {
		total := 0.0
		for k, d := range distances[i] {
			total += min(nearest[k], d)
		}
		if total < least {
			best, least = i, total
		}
	}
	return best, least
}

// nearest starts from a likely shade, and passes over those whose lightness alone puts them farther.
func (p palette) nearest(c colorful.Color, likely shade) shade {
	lightness, _, _ := c.Lab()
	best, least := likely, math.Nextafter(likely.distance(c), math.Inf(1)) // a tie goes to the first in the palette
	for _, s := range p {
		// CIEDE2000 divides a difference in lightness by its term S_L, which is at most this.
		weight := 1 + 1.5*math.Abs((lightness+s.lightness)/2-0.5)
		if gap := (lightness - s.lightness) / weight; gap*gap > least {
			continue
		}
		if d := s.distance(c); d < least {
			best, least = s, d
		}
	}
	return best
}

// floydSteinberg says where a stud's error goes, in sixteenths.
var floydSteinberg = []struct{ across, down, share int }{{1, 0, 7}, {-1, 1, 3}, {0, 1, 5}, {1, 1, 1}}

// paint gives each stud its nearest colour. Dithering changes the studs as it goes.
func (p palette) paint(ctx context.Context, studs []stud, width int, dither bool) (*puzzle.Shape, error) {
	height := len(studs) / width
	board, err := puzzle.NewShape(width, height, 1)
	got := p[0]
	for i := 0; i < len(studs) && cmp.Or(err, ctx.Err()) == nil; i++ {
		if !studs[i].opaque {
			continue
		}
		at, wanted := puzzle.Cell{X: i % width, Y: i / width}, studs[i].Clamped()
		got = p.nearest(wanted, got)
		err = board.Set(at, got.Name)
		for _, next := range floydSteinberg {
			if x, y := at.X+next.across, at.Y+next.down; dither && x >= 0 && x < width && y < height {
				s, share := &studs[y*width+x], float64(next.share)/16
				s.R += share * (wanted.R - got.rgb.R)
				s.G += share * (wanted.G - got.rgb.G)
				s.B += share * (wanted.B - got.rgb.B)
			}
		}
	}
	return board, err
}
