package frontier

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"io"
)

// A stashed sweep is a head, and then the chunks of its logs, each after a head of its own.
type (
	sweepHead struct{ Step, Visited, Parts, Limbs int64 }
	chunkHead struct{ Log, Words int64 }
)

// label tells apart the sweeps whose states mean different things.
func (p *plan[K]) label() string {
	hash := sha256.New()
	fmt.Fprintln(hash, p.window, p.start, p.overflow, p.least)
	var text []byte
	for _, moves := range p.moves {
		text = binary.AppendUvarint(text[:0], uint64(len(moves)))
		for _, m := range moves {
			for word := range len(m.adds) {
				text = binary.AppendUvarint(binary.AppendUvarint(text, m.needs[word]), m.adds[word])
			}
		}
		hash.Write(text)
	}
	return fmt.Sprintf("inlay sweep 1 %x\n", hash.Sum(nil))
}

// save stashes the states that wait, from the given step on. No worker may be busy.
func (s *sweeper[K]) save(step int) error {
	return s.run.Stash.Save(s.label(), func(to io.Writer) (err error) {
		write := func(data any) {
			if err == nil {
				err = binary.Write(to, binary.LittleEndian, data)
			}
		}
		write(sweepHead{int64(step), int64(s.visited - s.waiting(step)), int64(s.shape.parts), int64(s.shape.limbs)})
		for _, w := range s.workers {
			for i, l := range w.logs {
				for _, chunk := range l.chunks() {
					write(chunkHead{int64(i), int64(len(chunk))})
					write(chunk)
				}
			}
		}
		return err
	})
}

// resume takes up the stashed states in place of the first, if there are any, and returns their step.
func (s *sweeper[K]) resume() (step int, err error) {
	err = s.run.Stash.Load(s.label(), func(from io.Reader) error {
		var head sweepHead
		if err := binary.Read(from, binary.LittleEndian, &head); err != nil {
			return err
		}
		step, s.visited, s.shape = int(head.Step), int(head.Visited), shape{int(head.Parts), int(head.Limbs)}
		for _, w := range s.workers {
			w.logs = make([]log, s.ring*s.shape.parts)
		}
		var chunk []uint64
		for w := s.workers[0]; s.err() == nil; {
			var head chunkHead
			err := binary.Read(from, binary.LittleEndian, &head)
			if err == io.EOF {
				break
			}
			if err != nil {
				return err
			}
			chunk = resize(chunk, int(head.Words))
			if err := binary.Read(from, binary.LittleEndian, chunk); err != nil {
				return err
			}
			w.emitAll(int(head.Log)/s.shape.parts, chunk, s.shape.limbs)
			for top, stride := len(chunk)-1, len(s.start)+s.shape.limbs; top > 0; top -= stride {
				w.tops |= chunk[top]
			}
		}
		return s.err()
	})
	return step, err
}
