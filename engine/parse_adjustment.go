package engine

import (
	"slices"
	"strings"

	"github.com/backrank/backrank/internal/words"
)

// parseAdjustment reads a Bishop Adjustment: B=Q, with either file or both, as in Bc=Qd.
func (p *Position) parseAdjustment(text string, l Letters) (Move, *MoveError) {
	word := strings.ToLower(text)
	if len(word) < 2 || l.kind(word[0]) != Bishop {
		return 0, unreadable()
	}
	var fits []Move
	for _, m := range p.adjustments() {
		if slices.Contains(p.adjustmentSpellings(m, l), word) {
			fits = append(fits, m)
		}
	}
	_, partner, _ := strings.Cut(word, "=")
	switch {
	case len(fits) == 1:
		return fits[0], nil
	case len(fits) > 1:
		return 0, p.ambiguity(fits)
	case len(word) > len("bc=qd") || partner == "" || l.kind(partner[0]) == NoKind:
		return 0, unreadable()
	}
	return 0, p.whyNoAdjustment(l.kind(partner[0]))
}

func (p *Position) adjustmentSpellings(m Move, l Letters) []string {
	var spellings []string
	letter, partner := strings.ToLower(l.latin(Bishop)), strings.ToLower(l.latin(p.At(m.To()).Kind()))
	for _, bishop := range []string{letter, letter + m.From().String()[:1]} {
		for _, sign := range []string{"=", ""} {
			spellings = append(spellings, bishop+sign+partner, bishop+sign+partner+m.To().String()[:1])
		}
	}
	return spellings
}

func (p *Position) whyNoAdjustment(partner Kind) *MoveError {
	us := p.Turn()
	open := p.Swaps(us)
	hasPartner := slices.ContainsFunc(open, func(s Square) bool { return p.At(s).Kind() == partner })
	switch {
	case !p.Variant().HasAdjustment():
		return illegal(p.Variant().Name() + " has no Bishop Adjustment")
	case len(open) == 0:
		return illegal(us.Title() + " has no adjustment open: it is for bishops that start on one colour, " +
			"can be made once, and needs a bishop and a neighbour that have not moved")
	case partner == Bishop:
		return illegal("a bishop swaps with a piece of another kind")
	case !hasPartner:
		return illegal("no unmoved "+partner.String()+" stands beside an unmoved bishop", open...)
	case partner != King && p.InCheck():
		return p.stillInCheck()
	case partner == King && !slices.ContainsFunc(p.adjustments(), func(m Move) bool { return m.To() == p.King(us) }):
		return illegal("the king would be in check on the bishop's square", p.King(us))
	}
	var names []string
	for _, m := range p.adjustments() {
		names = append(names, p.adjustmentName(m))
	}
	return illegal("those files hold no such swap; you can play "+words.Or(names), open...)
}
