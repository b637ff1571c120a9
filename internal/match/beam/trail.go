package beam

// stepsPerLink makes a link 16 bytes. The more steps it has, the less often the trail is written.
const stepsPerLink = 6

// A link says how a state came from one of the trail's last layer.
type link struct {
	ancestor int32
	options  [stepsPerLink]uint16
}

// A trail has a layer of links for every few steps, from which a layout is read back. Few states have
// descendants for long, so pruning keeps it to a few layers' worth.
type trail struct {
	layers [][]link
	// spare is a large array to use again.
	spare []link
}

// add returns a new layer, to be filled in.
func (t *trail) add(states int) []link {
	links := t.spare
	if cap(links) < states {
		links = make([]link, states+states/8) // with room for the beam to widen a little
	}
	t.layers, t.spare = append(t.layers, links[:states]), nil
	return links[:states]
}

// prune drops the links without descendants in the last layer.
func (t *trail) prune() {
	for i := len(t.layers) - 1; i > 0; i-- {
		ancestors := t.layers[i-1]
		kept := keepAncestors(ancestors, t.layers[i])
		if kept == len(ancestors) {
			return // so the earlier layers have lost no descendant either
		}
		t.layers[i-1] = ancestors[:kept]
		if mostlyUnused := kept < cap(ancestors)/4; mostlyUnused {
			t.layers[i-1] = append([]link(nil), ancestors[:kept]...)
			if cap(ancestors) > cap(t.spare) {
				t.spare = ancestors
			}
		}
	}
}

// keepAncestors moves the ancestors of some links to the front, renumbers them in the links, and
// returns how many they are. The links are in the order of their ancestors.
func keepAncestors(ancestors, links []link) (kept int) {
	last := int32(-1)
	for i := range links {
		l := &links[i]
		kept += boolToInt(l.ancestor != last)
		ancestors[kept-1] = ancestors[l.ancestor]
		last, l.ancestor = l.ancestor, int32(kept-1)
	}
	return kept
}

// boolToInt spares a loop a branch that is hard to predict.
func boolToInt(b bool) int {
	if b {
		return 1
	}
	return 0
}

// options returns the option that each step took on the way to a state with the given link. The steps
// that are still to come have any.
func (t *trail) options(l link) []uint16 {
	options := make([]uint16, (len(t.layers)+1)*stepsPerLink)
	for i := len(t.layers); ; i-- {
		copy(options[i*stepsPerLink:], l.options[:])
		if i == 0 {
			return options
		}
		l = t.layers[i-1][l.ancestor]
	}
}
