package session

import (
	"context"
	"testing"
)

func TestWorkThatWasCancelledOrReplacedIsDropped(t *testing.T) {
	var b Base
	work := func(text string) Work { return func(context.Context) func() Reply { return Then(Say("%s", text)) } }
	b.Start("job", work("replaced"))
	late := b.Tasks()[0]()
	b.Start("job", work("wanted"))
	if _, fresh := late(); fresh {
		t.Error("the result of replaced work was used")
	}
	if reply, _ := b.Tasks()[0]()(); reply.Text != "wanted" || b.Busy("job") {
		t.Errorf("got %+v", reply)
	}

	b.Await("Waiting", func(ctx context.Context) func() Reply { <-ctx.Done(); return Then(Reply{}) })
	results := make(chan Result)
	go func(task Task) { results <- task() }(b.Tasks()[0])
	b.Close()
	if _, fresh := (<-results)(); fresh || b.Awaited() != "" {
		t.Error("work outlived its session")
	}
}

func TestWritesKeepTheirOrderAndOutliveTheSession(t *testing.T) {
	b, gate, order := Base{Host: Host{Lanes: &Lanes{}}}, make(chan struct{}), ""
	for _, name := range []string{"a", "b", "c"} {
		b.Write(&b.Config, func() func() Reply {
			<-gate
			order += name
			return Then(Say("%s", name))
		})
	}
	b.Games.Wait() // another lane is not held up
	b.Close()
	close(gate)
	if reply, fresh := b.Tasks()[2]()(); !fresh || reply.Text != "c" || order != "abc" {
		t.Errorf("got %+v after %q", reply, order)
	}
}

func TestALineFindsItsCommand(t *testing.T) {
	table := []Command{
		Word("next error", "", nil).Or("next").If(false, "not now"), Word("next game", "", nil).Or("next"),
		Phrase("export", "FILE", "", nil), Phrase("export all", "FILE", "", nil), Word("undo", "", nil),
	}
	for line, want := range map[string]string{
		"NEXT": "next game:", "next error": "next error:", "export My File": "export:My File", "export all a": "export all:a",
		"export allsorts": "export:allsorts", "undo twice": ":", "exports": ":",
	} {
		if c, args, _ := Find(table, line); c.Name+":"+args != want {
			t.Errorf("%q finds %s:%s, want %s", line, c.Name, args, want)
		}
	}
}
