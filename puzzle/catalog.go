package puzzle

// A Catalog is the tiles that may cover a bitmap. Each colour of the board is covered on its own.
// A rectangle's placement has a Rect and is named by its size, short side first: "1x1", "2x4". That
// of any other shape has Cells and its part's Name.
type Catalog struct {
	// Family offers every size of a kind, without limit, in place of Parts.
	Family Family
	Parts  []Part
	// MaxWidth and MaxHeight rule out larger placements. Zero is no limit. If the puzzle lets
	// tiles rotate, they may lie either way round.
	MaxWidth, MaxHeight int
	// PanelWidth and PanelHeight cut the board into panels from its top left, such as baseplates.
	// No placement lies on two of them. Zero makes no cut.
	PanelWidth, PanelHeight int
}

// A Family is a kind of rectangle that comes in every size.
type Family string

// The families.
const (
	Squares    Family = "squares"
	Rectangles Family = "rectangles"
)

// A Part is one line of a catalogue.
type Part struct {
	Width, Height int
	Cost          *Amount // by default 1
	Stock         *int    // how many there are; by default any number
	// Color is the board colour that the part covers. A part without one covers every colour that
	// has no part of its own of this size and shape, and its stock is shared between them.
	Color string
	// Number is the maker's part number, for lists.
	Number string

	// Shape, if not nil, takes the place of Width and Height. Its cells hang together side to side,
	// and their colours do not matter. It is turned over only if the puzzle's Turn is Flip.
	Shape *Shape
	// Name is for a Shape that is no rectangle. By default it is a plate's name, such as
	// "2x2 corner", or else the picture, such as "###/#..".
	Name string
}
