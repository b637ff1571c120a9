package elimination

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math/big"

	"github.com/inlay/inlay/internal/search"
)

// A position is how far a count has come. The total is the factor times what the layer leads to.
type position struct {
	step   int
	spent  float64
	factor *big.Int
	layer  *layer
}

// A stashed position is a head, and then the factor, the states and the counts.
type stashHead struct {
	Step, FactorBytes, States, Limbs int64
	Spent                            float64
}

// label tells apart the counts whose states mean different things.
func (o *Order) label() string {
	hash := sha256.New()
	fmt.Fprintln(hash, o.Items, o.steps)
	for option := range int32(o.Len()) {
		fmt.Fprintln(hash, o.Option(option), o.Colors(option))
	}
	return fmt.Sprintf("inlay elimination 1 %x\n", hash.Sum(nil))
}

func (p *position) save(stash search.Stash, label string) error {
	return stash.Save(label, func(to io.Writer) error {
		write := func(data any) error { return binary.Write(to, binary.LittleEndian, data) }
		l, factor := p.layer, p.factor.Bytes()
		head := stashHead{int64(p.step), int64(len(factor)), int64(l.len()), int64(l.limbs), p.spent}
		err := cmp.Or(write(head), write(factor))
		for i := range l.parts {
			err = cmp.Or(err, write(l.parts[i].states))
		}
		for i := range l.parts {
			err = cmp.Or(err, write(l.parts[i].counts))
		}
		return err
	})
}

// resume takes up the stashed position, if there is one.
func (p *position) resume(stash search.Stash, label string) error {
	return stash.Load(label, func(from io.Reader) error {
		read := func(data any) error { return binary.Read(from, binary.LittleEndian, data) }
		var head stashHead
		if err := read(&head); err != nil {
			return err
		}
		l, factor := p.layer, make([]byte, head.FactorBytes)
		p.step, p.spent = int(head.Step), head.Spent
		states, counts := make([]uint64, int(head.States)*l.words), make([]uint64, head.States*head.Limbs)
		err := errors.Join(read(factor), read(states), read(counts))
		l.set(states, counts, int(head.Limbs))
		p.factor.SetBytes(factor)
		return err
	})
}
