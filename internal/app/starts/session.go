package starts

import (
	"context"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/render/page"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/lessons/atlas"
	"github.com/backrank/backrank/variants"
)

const (
	listing   session.Job = "listing the games"
	analysing session.Job = "analysing"
)

// liveRounds are the nodes for a start that has no stored lines: a first opinion, and a better one for a
// player who stays to watch.
var liveRounds = []int64{atlas.GlanceNodes, 8 * atlas.GlanceNodes}

// A Session shows one start of a list at a time.
type Session struct {
	session.Base
	List  atlas.List
	Shown variants.Start
	// Lines holds the shown start's best, which are empty until a live search has some.
	Lines []search.Line
	// Topics holds all that there is to read about it, and Cursor is the index of the one in hand.
	Topics []Topic
	Cursor int

	// left holds the list and the start in each variant that has been looked at.
	left     map[*variants.Variant]place
	games    []*store.GameSummary
	searcher *search.Searcher
}

type place struct {
	list  atlas.List
	shown variants.Start
}

// Open lists the starts.
func Open(ctx context.Context, host session.Host, to route.Starts) (*Session, error) {
	if to.Start.Variant == nil {
		to.Start = variants.Chess960.Default()
	}
	list, err := atlas.NewList(ctx, to.Start.Variant, to.Order, to.Filter)
	if err != nil {
		return nil, err
	}
	s := &Session{Base: session.Base{Host: host}, Shown: to.Start, left: map[*variants.Variant]place{}, searcher: search.New(search.Options{})}
	s.relist(list, to.Order != "")
	return s, nil
}

// Arrive reads the library, for the games that began from each start.
func (s *Session) Arrive() session.Reply {
	host := s.Host
	s.Start(listing, func(ctx context.Context) func() session.Reply {
		host.Games.Wait()
		games, _ := host.Store.GamesWith(ctx, "") // the library says what is wrong with any
		return func() session.Reply {
			s.games = games
			s.gather()
			return session.Reply{}
		}
	})
	return session.Reply{}
}

// Board is the start on show.
func (s *Session) Board() session.Board {
	return session.Board{At: movetree.New(engine.NewPosition(s.Shown)), Flipped: s.Turned}
}

// Commands implements session.Session.
func (s *Session) Commands() []session.Command {
	board, at := s.Board(), s.List.Index(s.Shown)
	step := func(name, does string, to int, end string) session.Command {
		return session.Word(name, does, func() session.Reply { return s.Show(s.List.At(to)) }).If(to >= 0 && to < s.List.Len(), "this is the "+end+" start of the list")
	}
	return []session.Command{
		session.Fixed("play", "play from here", session.Reply{Go: route.NewGame{Position: board.At.Position}}).On("enter"),
		session.Phrase("study", "[N]", "on the study board", s.study).On("ctrl+t"),
		session.Fixed("edit", "open in the editor", session.Reply{Go: route.Editor{Position: board.At.Position}}).On("ctrl+e"),
		session.Phrase("find", "WORDS", "list only some", func(filter string) session.Reply { return s.list(s.List.Order, filter) }).Or("filter").
			On("ctrl+f").Asking(session.Question{Text: "Find (king f, castles, loose, R??????R):", Suggestion: s.List.Filter}),
		session.Word("all", "list them all", func() session.Reply { return s.list(s.List.Order, "") }).On("esc").If(s.List.Filter != "", "all are listed"),
		session.Choose("sort", "put them in order", atlas.Orders, atlas.Order.String, func(order atlas.Order) session.Reply { return s.list(order, s.List.Filter) }).
			Worded("In which order?").On("ctrl+o").If(atlas.Covers(s.Shown.Variant), "these starts have no evaluations to sort by"),
		step("next", "the next start", at+1, "last"), step("previous", "the one before", at-1, "first"),
		session.Word("random", "any start", func() session.Reply { return s.Show(s.List.At(s.Random.IntN(s.List.Len()))) }).On("space"),
		s.Print("a poster", func() page.Page { return page.Posters(text.StartTitle(s.Shown), page.Poster{Start: s.Shown}) }), s.PrintCard(s.Shown.Variant),
		session.ChooseVariant(s.inVariant), board.Guide().On(), board.FEN(), session.Help, session.Leave,
	}
}

// Read goes to a start by its number or its letters. If the list lacks it, all are listed again.
func (s *Session) Read(line string) session.Reply {
	start, err := s.Shown.Variant.Parse(line)
	if err != nil {
		return session.Reply{Err: err}
	}
	if s.Show(start); s.List.Index(start) < 0 {
		s.list(s.List.Order, "")
		return session.Say("That start was not in the list, so all are listed again.")
	}
	return session.Reply{}
}

// Show turns to a start.
func (s *Session) Show(start variants.Start) session.Reply {
	s.Shown, s.Lines, s.Cursor = start, atlas.Lines(start), 0
	s.gather()
	if s.Cancel(analysing); s.Lines == nil {
		s.analyse(0)
	}
	return session.Reply{}
}

func (s *Session) analyse(round int) {
	searcher, start := s.searcher, s.Shown
	s.Start(analysing, func(ctx context.Context) func() session.Reply {
		lines := atlas.Search(ctx, searcher, start, liveRounds[round])
		return func() session.Reply {
			s.Lines = lines
			if s.gather(); s.Live && round+1 < len(liveRounds) {
				s.analyse(round + 1)
			}
			return session.Reply{}
		}
	})
}

// list is awaited, since a variant may have close on a million starts to sift.
func (s *Session) list(order atlas.Order, filter string) session.Reply {
	v := s.Shown.Variant
	return s.Await("Looking", func(ctx context.Context) func() session.Reply {
		list, err := atlas.NewList(ctx, v, order, filter)
		if err != nil {
			return session.Then(session.Reply{Err: err})
		}
		return func() session.Reply { return s.relist(list, order != s.List.Order) }
	})
}

func (s *Session) relist(list atlas.List, fromTheTop bool) session.Reply {
	if s.List = list; fromTheTop || list.Index(s.Shown) < 0 {
		return s.Show(list.At(0))
	}
	return s.Show(s.Shown)
}

// inVariant comes back to where the player left a variant. In a new one it keeps the rank if it can, since the
// same rank under other rules shows best how they differ.
func (s *Session) inVariant(v *variants.Variant) session.Reply {
	s.left[s.Shown.Variant] = place{s.List, s.Shown}
	if was, known := s.left[v]; known {
		s.List = was.list
		return s.Show(was.shown)
	}
	same, err := v.ParseRank(s.Shown.White)
	if err != nil || s.Shown == s.Shown.Variant.Default() {
		same = v.Default()
	}
	s.List = atlas.List{Variant: v}
	return s.Show(same)
}
