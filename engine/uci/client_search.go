package uci

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
)

// Search does as [search.Searcher.Search] does, but ignores the request's Level. When the context
// ends it stops the engine and returns what that had found, without an error.
//
// An engine that does not know the Bishop Adjustment plays one only when it has no other choice.
func (c *Client) Search(ctx context.Context, r search.Request, progress func(search.Report)) (search.Report, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if v := r.Start.Variant(); v != c.variant || c.fault != nil {
		if err := c.newGame(ctx, v); err != nil {
			return search.Report{}, err
		}
	}
	return c.search(ctx, r, progress)
}

func (c *Client) search(ctx context.Context, r search.Request, progress func(search.Report)) (search.Report, error) {
	p := r.Position()
	choices := p.Moves()
	only := slices.DeleteFunc(slices.Clone(r.Only), func(m engine.Move) bool { return !p.IsLegal(m) })
	if len(only) > 0 {
		choices = only
	}
	if len(choices) == 0 {
		return search.Report{}, nil
	}
	if !slices.ContainsFunc(choices, c.dialect.knows) {
		return c.searchAfter(ctx, r, choices[0])
	}

	if lines := max(r.Lines, 1); lines != c.lines {
		c.lines = lines
		c.set("MultiPV", strconv.Itoa(lines))
	}
	command := goCommand(r.Limits, p.Turn())
	if len(only) > 0 {
		command += " searchmoves"
	}
	for _, m := range only {
		if c.dialect.knows(m) {
			command += " " + spell(p, m, c.dialect.chess960)
		}
	}
	c.send(c.dialect.position(r.Start, r.Moves))
	c.send(command)

	t := &thought{position: p, wanted: min(c.lines, len(choices)), began: time.Now(), progress: progress}
	word, err := c.follow(ctx, t, allowance(r.Limits, p.Turn()))
	if err != nil {
		return search.Report{}, err
	}
	if best, legal := readMove(p, word); legal {
		return t.conclude(best), nil
	}
	select {
	case <-ctx.Done():
		// An engine that is stopped at once may have no move yet.
		return t.report(t.lines), nil
	default:
		return search.Report{}, c.fail(fmt.Errorf("%w, %q", ErrIllegalMove, shorten(word)))
	}
}

// searchAfter scores a move that the engine does not know by the position that it leads to.
func (c *Client) searchAfter(ctx context.Context, r search.Request, m engine.Move) (search.Report, error) {
	r.Moves, r.Only, r.Lines = append(slices.Clip(r.Moves), m), nil, 1
	slices.Reverse(r.Limits.Clocks[:])
	report, err := c.search(ctx, r, nil)
	line := search.Line{Moves: []engine.Move{m}, Depth: 1}
	if len(report.Lines) > 0 {
		reply := report.Lines[0]
		line = search.Line{Score: -reply.Score, Moves: append(line.Moves, reply.Moves...), Depth: reply.Depth + 1}
		if moves, ok := line.Score.Mate(); ok && moves > 0 {
			line.Score = search.MateIn(moves + 1)
		}
	} else if r.Position().InCheck() {
		line.Score = search.MateIn(1)
	}
	report.Lines = []search.Line{line}
	return report, err
}

// follow listens to a search until it names its move. A quiet engine is asked whether it is still
// there, and one that overruns its time is told to stop; it has hung if it ignores either.
func (c *Client) follow(ctx context.Context, t *thought, allowed time.Duration) (string, error) {
	var overrun, ignored <-chan time.Time
	if allowed > 0 {
		overrun = time.After(allowed + c.patience/8)
	}
	cancelled, asked := ctx.Done(), false
	quiet := time.NewTimer(c.patience / 4)
	defer quiet.Stop()
	stop := func() {
		c.send("stop")
		cancelled, overrun, ignored = nil, nil, time.After(c.patience/2)
	}
	for {
		select {
		case words, open := <-c.process.lines:
			switch {
			case !open:
				return "", c.fail(ErrCrashed)
			case words[0] == "bestmove":
				return first(words[1:]), nil
			case words[0] == "info":
				t.hear(words[1:])
			}
			asked = false
			quiet.Reset(c.patience / 4)
		case <-quiet.C:
			if asked {
				return "", c.fail(ErrHung)
			}
			asked = true
			c.send("isready")
			quiet.Reset(c.patience)
		case <-cancelled:
			stop()
		case <-overrun:
			stop()
		case <-ignored:
			return "", c.fail(ErrHung)
		}
	}
}

// allowance is the longest that a search may take, or zero if time is no limit.
func allowance(l search.Limits, mover engine.Color) time.Duration {
	clock := l.Clocks[mover].Left + l.Clocks[mover].Delay
	if clock > 0 && (l.MoveTime <= 0 || clock < l.MoveTime) {
		return clock
	}
	return l.MoveTime
}

// goCommand passes a delay off as an increment that is given in advance, since UCI has no word for it.
func goCommand(l search.Limits, mover engine.Color) string {
	var limits string
	add := func(name string, value int64) {
		if value > 0 {
			limits += fmt.Sprintf(" %s %d", name, value)
		}
	}
	if own := l.Clocks[mover]; own != (search.Clock{}) {
		for c, clock := range l.Clocks {
			if clock == (search.Clock{}) {
				clock = own
			}
			add("wb"[c:c+1]+"time", max((clock.Left+clock.Delay).Milliseconds(), 1))
			add("wb"[c:c+1]+"inc", (clock.Increment + clock.Delay).Milliseconds())
		}
		add("movestogo", int64(own.MovesToGo))
	}
	add("depth", int64(l.Depth))
	add("nodes", l.Nodes)
	add("movetime", (l.MoveTime + time.Millisecond - 1).Milliseconds())
	if limits == "" {
		return "go infinite"
	}
	return "go" + limits
}
