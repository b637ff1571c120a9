package service

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/puzzle"
)

type challengeSet struct {
	Status     puzzle.Status
	Reason     string
	Challenges []object
	Alike      [][]string
}

func (c client) lastSet(reply string) challengeSet {
	c.Helper()
	lines := slices.Collect(strings.Lines(reply))
	last := decode[struct{ Answer challengeSet }](c, lines[len(lines)-1])
	if last.Answer.Status == "" {
		c.Fatal(lines[len(lines)-1])
	}
	return last.Answer
}

func (c client) challenges(text string, count, seed int) challengeSet {
	c.Helper()
	return c.lastSet(c.text("search", object{"verb": "challenges", "text": text, "count": count, "seed": seed}))
}

func TestChallengesComeBackAsABooklet(t *testing.T) {
	c := newClient(t)
	for _, name := range []string{"soma", "pentominoes-cylinder", "nine-cards", "ball-pyramid"} {
		text := c.example(name)
		set := c.challenges(text, 3, 0)
		if set.Status != puzzle.Solved || len(set.Challenges) != 3 {
			t.Fatalf("%s: %s", name, quoted(set))
		}
		if pdf := c.text("booklet", object{"text": text, "challenges": set.Challenges}); !strings.HasPrefix(pdf, "%PDF") {
			t.Errorf("%s: %.40q", name, pdf)
		}
	}
}

func TestChallengesFollowTheSeedAndThePaper(t *testing.T) {
	c := newClient(t)
	text := c.example("soma")
	set := c.challenges(text, 0, 1)
	if len(set.Challenges) != usualChallenges || quoted(set) != quoted(c.challenges(text, 0, 1)) || quoted(set) == quoted(c.challenges(text, 0, 2)) {
		t.Error("a seed does not name one set of twelve")
	}
	request := object{"text": text, "challenges": set.Challenges[:1]}
	if pdf := c.text("booklet?paper=letter", request); !strings.Contains(pdf, "612") || pdf == c.text("booklet", request) {
		t.Error("the paper is not Letter")
	}
	c.refused(Invalid, "a3", "booklet?paper=a3", request)
}

func TestChallengesNameAlikePieces(t *testing.T) {
	c := newClient(t)
	set := c.challenges("board = '4x2'\ndrawing = '''\nA. BB C\nAA B. C\n'''", 1, 0)
	if quoted(set.Alike) != `[["A","B"]]` {
		t.Error(quoted(set))
	}
}

func TestAPuzzleWithNoChallengesGetsTheReason(t *testing.T) {
	c := newClient(t)
	if set := c.challenges(strings.Replace(dominoes, "6x2", "7x2", 1), 0, 0); set.Status != puzzle.Impossible || set.Reason == "" {
		t.Error(quoted(set))
	}
	c.refused(TooLarge, "1000 challenges", "search", object{"verb": "challenges", "text": dominoes, "count": 1001})
	c.refused(Invalid, "negative", "search", object{"verb": "challenges", "text": dominoes, "count": -1})
	c.refused(TooLarge, "12 challenges are together", "search", object{"verb": "challenges", "text": strings.Replace(dominoes, "6x2", "600x200", 1)})
}

func TestStoppedChallengesStillAnswer(t *testing.T) {
	c := newClient(t)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	body := quoted(object{"verb": "challenges", "text": c.example("bedlam"), "count": 1000})
	var reply strings.Builder
	err := c.service.Do(ctx, "search", Request{Body: []byte(body)}, func(_ string, part []byte) {
		reply.Write(part)
		if strings.Contains(string(part), "progress") {
			stop()
		}
	})
	if set := c.lastSet(reply.String()); err != nil || set.Status != puzzle.Stopped {
		t.Error(err, set.Status)
	}
}

func TestABookletTakesOnlyTrueChallenges(t *testing.T) {
	c := newClient(t)
	text := c.example("soma")
	set := c.challenges(text, 2, 0).Challenges
	first, second := set[0], set[1]
	for saying, challenge := range map[string]object{
		"challenge 2: it has more than one solution": {"laid": []any{}, "solution": first["solution"]},
		"challenge 2: the answer is wrong":           {"laid": first["laid"], "solution": second["solution"]},
		"cannot be":                                  {"laid": json.Number("7")},
	} {
		c.refused(Invalid, saying, "booklet", object{"text": text, "challenges": []object{first, challenge}})
	}
	c.refused(Invalid, "has none", "booklet", object{"text": text})
}

func TestPatienceNeverLeavesAPlayerWithNothing(t *testing.T) {
	c := newClient(t)
	for text, wanted := range map[string]bool{c.example("soma"): true, "board = '2x1'\n[[piece]]\nshape = '##'": false} {
		set := c.lastSet(c.text("search", object{"verb": "challenges", "text": text, "patience": 1e-6}))
		if len(set.Challenges) > 0 != wanted || !wanted && !strings.Contains(set.Reason, "no position") {
			t.Errorf("%d challenges, since %q, for\n%s", len(set.Challenges), set.Reason, text)
		}
	}
}

func TestStoredChallengesStillMakeABooklet(t *testing.T) {
	c := newClient(t)
	request := decode[object](c, stored(t, "challenges.json"))
	request["text"] = stored(t, "prisms.toml")
	if pdf := c.text("booklet", request); !strings.HasPrefix(pdf, "%PDF") {
		t.Errorf("%.40q", pdf)
	}
}
