package inlay

import (
	"math"
	"strconv"

	"github.com/inlay/inlay/internal/assemble"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/assembly"
	"github.com/inlay/inlay/puzzle"
)

// An Assembly says where each piece of a jigsaw goes. It encodes as the command's JSON. A position is
// a column and a row from 0, on one grid that holds all the clusters.
type Assembly struct {
	Version int `json:"version"`
	// Status is Feasible if any pieces are joined, and else Stopped. Pictures prove nothing, so it is
	// never Solved. Reason says why no pieces are joined, or why the search ended early.
	Status puzzle.Status  `json:"status"`
	Reason string         `json:"reason,omitempty"`
	Remedy *puzzle.Remedy `json:"remedy,omitempty"`
	// Tile is the width and height of a tile, and zero for real pieces.
	Tile       [2]int           `json:"tile,omitzero"`
	Pieces     []ImagePiece     `json:"pieces"`
	Placements []ImagePlacement `json:"placements"`
	Clusters   []ImageCluster   `json:"clusters"` // the largest first
	// Spare names the pieces that fit nowhere.
	Spare     []string       `json:"spare"`
	Diagnosis ImageDiagnosis `json:"diagnosis"`
	Advice    []ImageAdvice  `json:"advice"`

	plan     *assembly.Plan
	sources  []assemble.Source
	budget   Options
	progress func(AssembleProgress)
}

// An ImagePiece is a piece as it was found. Its Sighting is the best one.
type ImagePiece struct {
	Name string `json:"name"`
	Sighting
	Repeats []Sighting `json:"repeats,omitempty"`
}

// A Sighting is the middle of a piece in an image, in pixels from the top left as it is shown.
type Sighting struct {
	File   string     `json:"file"`
	Center [2]float64 `json:"center"`
}

// An ImagePlacement is where a piece goes.
type ImagePlacement struct {
	Piece string `json:"piece"`
	At    [2]int `json:"at"`
	// Angle is how far to turn the piece clockwise from how it lies in its image, in degrees from 0 up
	// to 360. Turns is the same to the nearest quarter turn, which for a tile is exact.
	Turns   int     `json:"turns"`
	Angle   float64 `json:"angle"`
	Cluster string  `json:"cluster"`
}

// An ImageCluster is pieces that are joined. Where it lies among the other clusters, and which way up, is not known.
type ImageCluster struct {
	Name   string `json:"name"`
	At     [2]int `json:"at"` // of its top left corner
	Size   [2]int `json:"size"`
	Pieces int    `json:"pieces"`
}

// An ImageDiagnosis says what an assembly lacks, and how far to trust it.
type ImageDiagnosis struct {
	Missing []ImageHole `json:"missing"`
	// Doubtful are the positions whose pieces may well belong elsewhere in their cluster, or outside it.
	Doubtful [][2]int `json:"doubtful"`
}

// An ImageHole is a position in a cluster for which no piece was found.
type ImageHole struct {
	At [2]int `json:"at"`
}

// ImageAdvice tells of a fault in an image, or of what was passed over or assumed.
type ImageAdvice struct {
	File string `json:"file,omitempty"` // empty if it concerns all the images
	// Kind is "touching", "cut-off", "faint-edge", "too-small", "blurred", "not-a-piece", "empty",
	// "unreadable", "size" or "assumed". Later releases may add more.
	Kind    string `json:"kind"`
	Message string `json:"message"`
	// Spot is the left, top, width and height of the fault in pixels, or zero.
	Spot [4]int `json:"spot,omitzero"`
}

// describe fills in the public fields from the plan. stopped is nil if the search ran to its end.
func (a *Assembly) describe(stopped *puzzle.Answer) {
	plan := a.plan
	a.Version, a.Tile = 1, [2]int{plan.Tile.X, plan.Tile.Y}
	a.Pieces, a.Placements, a.Clusters, a.Spare, a.Advice = []ImagePiece{}, []ImagePlacement{}, []ImageCluster{}, []string{}, []ImageAdvice{}
	a.Diagnosis = ImageDiagnosis{Missing: []ImageHole{}, Doubtful: [][2]int{}}
	left := 0
	for _, cluster := range plan.Clusters {
		a.Clusters = append(a.Clusters, ImageCluster{Name: cluster.Name, At: [2]int{left, 0}, Size: [2]int{cluster.Size.X, cluster.Size.Y}})
		for _, hole := range cluster.Holes {
			a.Diagnosis.Missing = append(a.Diagnosis.Missing, ImageHole{[2]int{left + hole.X, hole.Y}})
		}
		left += cluster.Size.X + 1 // so that no two clusters touch
	}
	for i, piece := range plan.Pieces {
		a.addPiece(pieceName(i), piece)
	}
	for _, given := range plan.Advice {
		advice := ImageAdvice{Kind: given.Kind, Message: given.Message, Spot: given.Box()}
		if given.Image != assembly.NoImage {
			advice.File = plan.Images[given.Image].Name
		}
		a.Advice = append(a.Advice, advice)
	}
	a.Status = puzzle.Stopped
	if len(a.Clusters) > 0 {
		a.Status = puzzle.Feasible
	}
	switch {
	case stopped != nil:
		a.Reason, a.Remedy = stopped.Reason, stopped.Remedy
	case len(a.Pieces) == 0 && a.Tile == [2]int{}:
		a.Reason, a.Remedy = "no piece was found; if the images are sheets of tiles, give the size of a tile", words.Set("tile")
	case len(a.Pieces) == 0:
		a.Reason = "every tile is transparent"
	case len(a.Pieces) == 1:
		a.Reason = "only one piece was found"
	case len(a.Clusters) == 0:
		a.Reason = "no two pieces were found to fit"
	}
}

func (a *Assembly) addPiece(name string, piece assembly.Piece) {
	var sightings []Sighting
	for _, view := range piece.Views {
		sightings = append(sightings, a.sightingOf(view))
	}
	a.Pieces = append(a.Pieces, ImagePiece{Name: name, Sighting: sightings[0], Repeats: sightings[1:]})
	if piece.Cluster == assembly.Loose {
		a.Spare = append(a.Spare, name)
		return
	}
	cluster, angle := &a.Clusters[piece.Cluster], angleOf(piece.Views[0])
	at := [2]int{cluster.At[0] + piece.At.X, piece.At.Y}
	cluster.Pieces++
	a.Placements = append(a.Placements, ImagePlacement{Piece: name, At: at, Turns: int(math.Round(angle/90)) % 4, Angle: angle, Cluster: cluster.Name})
	if piece.Doubtful {
		a.Diagnosis.Doubtful = append(a.Diagnosis.Doubtful, at)
	}
}

func (a *Assembly) sightingOf(view assembly.View) Sighting {
	return Sighting{a.plan.Images[view.Image].Name, [2]float64{toTenths(real(view.Center)), toTenths(imag(view.Center))}}
}

func angleOf(view assembly.View) float64 { return math.Mod(toTenths(view.Angle), 360) }

func pieceName(index int) string { return strconv.Itoa(index + 1) }

func toTenths(x float64) float64 { return math.Round(10*x) / 10 }
