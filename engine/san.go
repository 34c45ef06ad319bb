package engine

import "slices"

// SAN writes a legal move in standard algebraic notation. NullMove is "--".
func (p Position) SAN(m Move) string {
	var room [16]byte
	san := room[:0]
	switch {
	case m == NullMove:
		return "--"
	case m.IsCastling():
		san = append(san, p.Variant().CastlingName(CastlingSide(m))...)
	case m.IsAdjustment():
		san = append(san, p.adjustmentName(m)...)
	default:
		san = p.appendPlainMove(san, m)
	}
	switch next := p.Play(m); {
	case !next.InCheck():
	case next.HasMoves():
		san = append(san, '+')
	default:
		san = append(san, '#')
	}
	return string(san)
}

func (p *Position) appendPlainMove(san []byte, m Move) []byte {
	kind, takes := p.board().At(m.From()).Kind(), p.board().Captured(m) != NoPiece
	switch {
	case kind != Pawn:
		san = p.appendOrigin(append(san, kind.Letter()), m)
	case takes:
		san = append(san, fileLetter(m.From().File()))
	}
	if takes {
		san = append(san, 'x')
	}
	san = append(san, m.To().String()...)
	if m.Promotion() != NoKind {
		san = append(san, '=', m.Promotion().Letter())
	}
	return san
}

// appendOrigin adds as much of the piece's square as tells it from others that could go there.
func (p *Position) appendOrigin(san []byte, m Move) []byte {
	var room movesToOneSquare
	var rivals, sameFile, sameRank bool
	for _, other := range p.movesTo(m.To(), &room) {
		if from := other.From(); from != m.From() && p.board().At(from) == p.board().At(m.From()) {
			rivals = true
			sameFile = sameFile || from.File() == m.From().File()
			sameRank = sameRank || from.Rank() == m.From().Rank()
		}
	}
	switch origin := m.From().String(); {
	case !rivals:
		return san
	case !sameFile:
		return append(san, origin[0])
	case !sameRank:
		return append(san, origin[1])
	default:
		return append(san, origin...)
	}
}

func (p *Position) adjustmentName(m Move) string {
	partner := p.At(m.To())
	if slices.ContainsFunc(p.adjustments(), func(other Move) bool { return other != m && p.At(other.To()) == partner }) {
		return string([]byte{'B', fileLetter(m.From().File()), '=', partner.Kind().Letter(), fileLetter(m.To().File())})
	}
	return "B=" + string(partner.Kind().Letter())
}

func (p *Position) adjustments() []Move {
	return slices.DeleteFunc(p.Moves(), func(m Move) bool { return !m.IsAdjustment() })
}
