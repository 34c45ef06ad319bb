package desk

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/homework"
)

// set deals a drafted assignment, and saves it unless the teacher has stopped waiting.
func set(b *session.Base, draft homework.Assignment, then func(homework.Assignment, session.Reply) session.Reply) session.Reply {
	host := b.Fork()
	draft.Parts = slices.Clone(draft.Parts)
	return b.Await("Dealing the questions", func(ctx context.Context) func() session.Reply {
		a, _, err := Set(ctx, host, draft)
		if err != nil {
			return session.Then(session.Reply{Err: err})
		}
		news := fmt.Sprintf("%q is set for %s. For other machines, export it from the desk.", a.Title, a.Due.Short())
		return func() session.Reply { return then(a, session.Done(news, nil)) }
	})
}

// Set deals a drafted assignment, saves it, and says where.
func Set(ctx context.Context, host session.Host, draft homework.Assignment) (a homework.Assignment, path string, err error) {
	a, err = draft.Set(host.Random)
	if err = cmp.Or(err, ctx.Err()); err == nil {
		<-host.Progress.Do(func() { path, err = host.Store.SetAssignment(a) })
	}
	return a, path, err
}
