package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine/internal/board"
	"github.com/backrank/backrank/internal/words"
)

// whyNot explains a pattern that fits no legal move. Of the pieces it could mean, it speaks of the
// one that came nearest to making the move.
func (p *Position) whyNot(pt *pattern) *MoveError {
	if files := p.Variant().Files(); pt.to.File() >= files || pt.file >= files {
		return illegal(fmt.Sprintf("the board ends at the %c-file", fileLetter(files-1)))
	}
	pieces := p.named(pt)
	if len(pieces) == 0 {
		return p.noSuchPiece(pt)
	}
	var nearest *MoveError
	furthest := obstacle(-1)
	for _, from := range pieces {
		if stage, refusal := p.firstObstacle(from, pt); stage > furthest {
			furthest, nearest = stage, refusal
		}
	}
	if furthest == wrongShape && len(pieces) > 1 && pt.kind != Pawn {
		return illegal(fmt.Sprintf("no %s can reach %s: %s", pt.kind, pt.to, howItMoves(pt.kind)), pieces...)
	}
	return nearest
}

func (p *Position) noSuchPiece(pt *pattern) *MoveError {
	us := p.Turn().Title()
	if pt.file != anyLine && pt.rank != anyLine {
		switch from := pt.from(); {
		case p.At(from) == NoPiece:
			return illegal("there is no piece on "+from.String(), from)
		case p.At(from).Color() != p.Turn():
			return illegal(fmt.Sprintf("%s is %s's, and it is %s's move", p.describe(from), p.Turn().Other().Title(), us), from)
		default:
			return illegal(fmt.Sprintf("the piece on %s is %s, not %s", from, article(p.At(from).Kind()), article(pt.kind)), from)
		}
	}
	switch {
	case !hasKind(p.Variant(), pt.kind):
		return illegal(fmt.Sprintf("%s has no %s", p.Variant(), pt.kind))
	case pt.file != anyLine:
		return illegal(fmt.Sprintf("%s has no %s on the %c-file", us, pt.kind, fileLetter(pt.file)))
	case pt.rank != anyLine:
		return illegal(fmt.Sprintf("%s has no %s on rank %d", us, pt.kind, pt.rank+1))
	case pt.isPawnStep():
		return illegal(fmt.Sprintf("%s has no pawn on the %c-file", us, fileLetter(pt.to.File())))
	}
	return illegal(fmt.Sprintf("%s has no %s", us, pt.kind))
}

// An obstacle is how far a piece got with its move.
type obstacle int

const (
	wrongShape obstacle = iota
	inTheWay
	squareTaken
	kingUnsafe
	wrongPromotion
)

func (p *Position) firstObstacle(from Square, pt *pattern) (obstacle, *MoveError) {
	to, piece, occupied := pt.to, p.At(from), p.board().Occupied()
	switch {
	case from == to:
		return wrongShape, illegal(fmt.Sprintf("the %s is on %s already", piece.Kind(), to), from)
	case piece.Kind() == Pawn:
		if stage, refusal := p.pawnObstacle(from, to); refusal != nil {
			return stage, refusal
		}
	case p.triesAdjustment(from, to):
		return squareTaken, p.whyNotThisSwap(from, to)
	case !board.Attacks(piece, from, board.Set{}).Has(to):
		return wrongShape, illegal(fmt.Sprintf("%s cannot reach %s: %s", p.describe(from), to, howItMoves(piece.Kind())), from)
	}
	if blockers := board.Between(from, to).And(occupied).List(); len(blockers) > 0 {
		if to < from {
			slices.Reverse(blockers)
		}
		return inTheWay, illegal(p.describe(from)+" is blocked by "+p.describe(blockers[0]), blockers[0])
	}
	if target := p.At(to); target != NoPiece && target.Color() == piece.Color() {
		return squareTaken, illegal(fmt.Sprintf("your own %s stands on %s", target.Kind(), to), to)
	}
	if refusal := p.kingDanger(from, to); refusal != nil {
		return kingUnsafe, refusal
	}
	return wrongPromotion, p.whyNoPromotion(from, pt)
}

func (p *Position) triesAdjustment(from, to Square) bool {
	home := p.Turn().HomeRank()
	return p.Variant().HasAdjustment() && p.At(from).Kind() == Bishop && from.Rank() == home && to.Rank() == home &&
		board.KingAttacks(from).Has(to) && p.board().Side(p.Turn()).Has(to)
}

func (p *Position) whyNotThisSwap(bishop, partner Square) *MoveError {
	open := p.Swaps(p.Turn())
	switch {
	case len(open) > 0 && !slices.Contains(open, bishop):
		return illegal("no adjustment is open to "+p.describe(bishop)+": it or its neighbours have moved", bishop)
	case len(open) > 0 && !slices.Contains(open, partner):
		return illegal(p.describe(partner)+" has moved, so it cannot swap with a bishop", partner)
	case slices.ContainsFunc(p.adjustments(), func(m Move) bool { return m.From() == bishop && m.To() == partner }):
		return illegal(fmt.Sprintf("your own %s stands on %s; to swap with it, say %s%s",
			p.At(partner).Kind(), partner, bishop, partner), partner)
	case len(open) > 0 && partner == p.King(p.Turn()):
		return p.kingInCheckOn(bishop, p.Attackers(bishop, p.Turn().Other()))
	}
	return p.whyNoAdjustment(p.At(partner).Kind())
}

func (p *Position) pawnObstacle(from, to Square) (obstacle, *MoveError) {
	us, pawn := p.Turn(), p.describe(from)
	ahead := board.Ahead(from, us)
	switch {
	case board.PawnAttacks(us, from).Has(to):
		if p.At(to) != NoPiece || to == p.board().EnPassant() {
			return 0, nil
		}
		if passed := board.Ahead(to, us.Other()); p.At(passed) == PieceOf(us.Other(), Pawn) && to.Rank() == [...]int{5, 2}[us] {
			return squareTaken, illegal("a pawn takes en passant only straight after the other's double step, "+
				"and only if its king is safe afterwards", passed)
		}
		return squareTaken, illegal("there is nothing on "+to.String()+" for "+pawn+" to capture", to)
	case to == board.Ahead(ahead, us) && board.Ahead(from, us.Other()).Rank() != us.HomeRank():
		return inTheWay, illegal(pawn+" can step only one square: a pawn steps twice only from its second rank", from)
	case to != ahead && to != board.Ahead(ahead, us):
		return wrongShape, illegal(fmt.Sprintf("%s cannot reach %s: %s", pawn, to, howItMoves(Pawn)), from)
	case p.At(to) != NoPiece && (to == ahead || p.At(ahead) == NoPiece):
		return squareTaken, illegal(pawn+" is blocked by "+p.describe(to)+", and a pawn captures only diagonally", to)
	}
	return 0, nil
}

// kingDanger explains a move that has the right shape but leaves the king attacked.
func (p *Position) kingDanger(from, to Square) *MoveError {
	b, king := p.board(), p.King(p.Turn())
	gone := board.SetOf(to)
	if to == b.EnPassant() && p.At(from).Kind() == Pawn {
		gone = board.SetOf(board.Ahead(to, p.Turn().Other()))
	}
	occupied := b.Occupied().Without(board.SetOf(from).Or(gone)).Or(board.SetOf(to))
	if from == king {
		king = to
	}
	attackers := b.Attackers(king, occupied).And(b.Side(p.Turn().Other())).Without(gone)
	switch by := attackers.Without(b.Checkers()).List(); {
	case !attackers.Any():
		return nil
	case king == to:
		return p.kingInCheckOn(to, attackers.List())
	case len(by) > 0:
		return illegal(p.describe(from)+" is pinned to the king by "+p.describeAll(by), by...)
	}
	return p.stillInCheck()
}

func (p *Position) kingInCheckOn(s Square, by []Square) *MoveError {
	return illegal(fmt.Sprintf("the king would be in check on %s, from %s", s, p.describeAll(by)), by...)
}

func (p *Position) stillInCheck() *MoveError {
	by := p.board().Checkers().List()
	return illegal("the king is in check from "+p.describeAll(by)+", and this does not get it out", by...)
}

func (p *Position) whyNoPromotion(from Square, pt *pattern) *MoveError {
	if p.At(from).Kind() != Pawn || pt.to.Rank() != p.Turn().Other().HomeRank() {
		return illegal("only a pawn that reaches the last rank is promoted", from)
	}
	var kinds []string
	for _, letter := range []byte(p.Variant().Promotions()) {
		kinds = append(kinds, KindOf(letter).String())
	}
	return illegal("a pawn becomes a "+words.Or(kinds)+", not "+article(pt.promotion), from)
}

func howItMoves(k Kind) string {
	return strings.Join([]string{article(k), [...]string{
		Pawn:       "steps straight ahead and captures one square diagonally ahead",
		Knight:     "jumps two squares one way and one to the side",
		Bishop:     "moves along diagonals",
		Rook:       "moves along ranks and files",
		Archbishop: "moves as a bishop or a knight",
		Chancellor: "moves as a rook or a knight",
		Queen:      "moves along ranks, files and diagonals",
		King:       "steps one square",
	}[k]}, " ")
}
