package relations

import "slices"

// A literal is twice a variable's number, plus 1 if it is negated.
type literal int32

// always is true from the start.
const always literal = 0

func (l literal) not() literal    { return l ^ 1 }
func (l literal) variable() int32 { return int32(l >> 1) }

// A clause is an index into the solver's store, where its length and its glue come before its
// literals. A negative one is the complement of an index into the explanations, which look the same.
type clause int32

const noClause clause = 0

// header is the room that the length and the glue take.
const header = 2

// A watch is a clause to look at when a literal becomes false, unless the blocker is true.
type watch struct {
	clause  clause
	blocker literal
}

// A theory knows what the variables mean, and draws conclusions that no clause does.
type theory interface {
	// assume takes in a literal that has become true, and may call imply.
	assume(literal)
	// retract undoes the latest assume.
	retract(literal)
}

// A solver is a SAT solver that learns clauses from its conflicts.
type solver struct {
	theory theory
	steps  int64 // counted work

	store        []literal
	explanations []literal
	watches      [][]watch

	value     []int8 // of each literal: 1, -1, or 0 while it is open
	variables []variable
	trail     []literal
	levels    []level
	watched   int // how much of the trail the clauses have seen,
	assumed   int // and the theory
	conflict  clause
	refuted   bool

	order order
	learner
}

type variable struct {
	level  int32
	reason clause
	last   literal
	seen   bool
}

// A level is where a decision's part of the trail and of the explanations starts.
type level struct{ trail, explanations int }

func (s *solver) init(t theory, variables int) {
	const firstWatches = 3
	s.theory = t
	s.store = make([]literal, 1, 8*variables)
	s.explanations = make([]literal, 0, 2*variables)
	s.watches = make([][]watch, 2*variables)
	room := make([]watch, 2*variables*firstWatches)
	for l := range s.watches {
		s.watches[l] = room[l*firstWatches:][:0:firstWatches]
	}
	s.value = make([]int8, 2*variables)
	s.variables = make([]variable, variables)
	for v := range s.variables {
		s.variables[v].last = literal(2 * v).not()
	}
	s.trail = make([]literal, 0, variables)
	s.order.init(variables)
	s.assign(always, noClause)
}

func (s *solver) literals(c clause) []literal {
	from := s.store
	if c < 0 {
		from, c = s.explanations, ^c
	}
	return from[c+header:][:from[c]]
}

// require adds a clause while no decision stands. One with a glue is a learned one, and may be forgotten.
func (s *solver) require(glue int, literals ...literal) {
	c := clause(len(s.store))
	s.store = append(s.store, 0, literal(glue))
	for _, l := range literals {
		if s.value[l] > 0 {
			s.store = s.store[:c]
			return
		}
		if s.value[l] == 0 {
			s.store = append(s.store, l)
		}
	}
	open := s.store[c+header:]
	s.store[c] = literal(len(open))
	switch len(open) {
	case 0:
		s.refuted, s.store = true, s.store[:c]
	case 1:
		s.assign(open[0], noClause)
		s.store = s.store[:c]
	default:
		s.watch(c)
	}
}

func (s *solver) watch(c clause) {
	a, b := s.store[c+header], s.store[c+header+1]
	s.watches[a] = append(s.watches[a], watch{c, b})
	s.watches[b] = append(s.watches[b], watch{c, a})
}

func (s *solver) assign(l literal, reason clause) {
	s.value[l], s.value[l.not()] = 1, -1
	v := &s.variables[l.variable()]
	v.level, v.reason, v.last = int32(len(s.levels)), reason, l
	s.trail = append(s.trail, l)
}

// explain starts the clause by which the theory implies a literal. The causes follow by because.
func (s *solver) explain(l literal) clause {
	s.explanations = append(s.explanations, 0, 0, l)
	return ^clause(len(s.explanations) - header - 1)
}

// because adds a true literal to the latest explanation.
func (s *solver) because(l literal) {
	if l != always {
		s.explanations = append(s.explanations, l.not())
	}
}

// imply ends an explanation, and makes its literal true, or else has found a conflict.
func (s *solver) imply(c clause) {
	length := len(s.explanations) - int(^c) - header
	s.explanations[^c] = literal(length)
	s.steps += int64(2 * length)
	switch l := s.explanations[^c+header]; {
	case s.value[l] == 0:
		s.assign(l, c)
	case s.value[l] < 0 && s.conflict == noClause:
		s.conflict = c
	}
}

// propagate draws all conclusions, or stops at a conflict. The clauses go first, being cheaper.
func (s *solver) propagate() {
	for s.conflict == noClause && s.assumed < len(s.trail) {
		if s.watched < len(s.trail) {
			s.watched++
			s.visit(s.trail[s.watched-1].not())
		} else {
			s.assumed++
			s.theory.assume(s.trail[s.assumed-1])
		}
	}
}

// visit looks at the clauses that watch a literal which has become false.
func (s *solver) visit(falsified literal) {
	watches, value, kept := s.watches[falsified], s.value, 0
	s.steps += int64(4 + len(watches))
next:
	for i, w := range watches {
		if value[w.blocker] > 0 {
			watches[kept] = w
			kept++
			continue
		}
		s.steps += 4
		literals := s.store[w.clause+header:][:s.store[w.clause]]
		other := literals[0] ^ literals[1] ^ falsified
		if value[other] <= 0 {
			for k := 2; k < len(literals); k++ {
				if l := literals[k]; value[l] >= 0 {
					literals[0], literals[1], literals[k] = other, l, falsified
					s.watches[l] = append(s.watches[l], watch{w.clause, other})
					continue next
				}
			}
		}
		watches[kept] = watch{w.clause, other}
		kept++
		if value[other] == 0 {
			s.assign(other, w.clause)
		} else if value[other] < 0 {
			s.conflict = w.clause
			kept += copy(watches[kept:], watches[i+1:])
			break
		}
	}
	s.watches[falsified] = watches[:kept]
}

// backtrack keeps only so many decisions.
func (s *solver) backtrack(decisions int) {
	if decisions >= len(s.levels) {
		return
	}
	to := s.levels[decisions]
	for i, l := range slices.Backward(s.trail[to.trail:]) {
		if to.trail+i < s.assumed {
			s.theory.retract(l)
		}
		s.value[l], s.value[l.not()] = 0, 0
		s.order.insert(l.variable())
	}
	s.steps += int64(4 * (len(s.trail) - to.trail))
	s.trail, s.explanations, s.levels = s.trail[:to.trail], s.explanations[:to.explanations], s.levels[:decisions]
	s.watched, s.assumed = to.trail, to.trail
}

// solve searches until the steps reach a limit or the clauses are refuted, and reports whether it has
// given every variable a value.
func (s *solver) solve(limit int64) (satisfied bool) {
	for !s.refuted && s.steps < limit {
		s.propagate()
		switch {
		case s.conflict != noClause:
			s.learn()
		case s.isRestartDue():
			s.restart()
		case len(s.trail) == len(s.variables):
			return true
		default:
			s.decide()
		}
	}
	return false
}

func (s *solver) decide() {
	for {
		s.steps += 12
		if last := s.variables[s.order.pop()].last; s.value[last] == 0 {
			s.levels = append(s.levels, level{len(s.trail), len(s.explanations)})
			s.assign(last, noClause)
			return
		}
	}
}
