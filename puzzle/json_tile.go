package puzzle

import "strconv"

func (a *Answer) appendPose(text []byte, pose *Pose) []byte {
	text = a.appendCell(appendKey(text, "at"), pose.At)
	text = strconv.AppendInt(appendKey(text, "turns"), int64(pose.Turns), 10)
	if pose.Flipped {
		text = append(text, `,"flipped":true`...)
	}
	return text
}

func (a *Answer) appendDiagnosis(text []byte) []byte {
	d := a.Diagnosis
	text = appendList(append(text, `{"bad_joins":`...), d.BadJoins, a.appendBadJoin)
	text = appendList(appendKey(text, "missing"), d.Missing, a.appendMissing)
	text = appendList(appendKey(text, "doubtful"), d.Doubtful, a.appendCell)
	return append(strconv.AppendBool(appendKey(text, "thorough"), d.Thorough), '}')
}

func (a *Answer) appendBadJoin(text []byte, join BadJoin) []byte {
	text = appendText(a.appendCell(append(text, `{"at":`...), join.At), "side", join.Side.String())
	return append(appendList(appendKey(text, "suspects"), join.Suspects, appendSuspect), '}')
}

func appendSuspect(text []byte, s Suspect) []byte {
	text = appendText(appendString(append(text, `{"piece":`...), s.Piece), "side", s.Side.String())
	return append(appendText(appendText(text, "label", s.Label), "should_be", s.ShouldBe), '}')
}

func (a *Answer) appendMissing(text []byte, m Missing) []byte {
	text = a.appendCell(append(text, `{"at":`...), m.At)
	return append(appendList(appendKey(text, "needs"), m.Sides(), appendString), '}')
}

// diagnosisJSON is the form in which a Diagnosis is read.
type diagnosisJSON struct {
	BadJoins []struct {
		At       cellJSON
		Side     sideJSON
		Suspects []struct {
			Piece, Label string
			Side         sideJSON
			ShouldBe     string `json:"should_be"`
		}
	} `json:"bad_joins"`
	Missing []struct {
		At    cellJSON
		Needs Polygon
	}
	Doubtful []cellJSON
	Thorough bool
}

func (in *diagnosisJSON) diagnosis() *Diagnosis {
	if in == nil {
		return nil
	}
	d := &Diagnosis{Doubtful: cellsOf(in.Doubtful), Thorough: in.Thorough}
	for _, read := range in.BadJoins {
		join := BadJoin{At: Cell(read.At), Side: Side(read.Side)}
		for _, s := range read.Suspects {
			join.Suspects = append(join.Suspects, Suspect{Piece: s.Piece, Side: Side(s.Side), Label: s.Label, ShouldBe: s.ShouldBe})
		}
		d.BadJoins = append(d.BadJoins, join)
	}
	for _, m := range in.Missing {
		missing := Missing{At: Cell(m.At)}
		if len(m.Needs) == 4 {
			missing.Needs = Tile{m.Needs[Top], m.Needs[Right], m.Needs[Bottom], m.Needs[Left]}
		} else if len(m.Needs) > 0 {
			missing.NeedsPolygon = &m.Needs
		}
		d.Missing = append(d.Missing, missing)
	}
	return d
}

type sideJSON Side

func (s *sideJSON) UnmarshalJSON(data []byte) error {
	for side := Top; side <= TopLeft; side++ {
		if string(data) == strconv.Quote(side.String()) {
			*s = sideJSON(side)
			return nil
		}
	}
	return errorf(`a side is "top", "right", "bottom", "left" or the like of "top-right", not %.40s`, oneLine(data))
}
