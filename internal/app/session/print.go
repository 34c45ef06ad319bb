package session

import (
	"path/filepath"

	"github.com/backrank/backrank/internal/render/page"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/userpath"
	"github.com/backrank/backrank/variants"
)

// Print returns the command that saves a page to be printed, in the background, and says where it is.
// What names the page, as in "the mark book". Lay is called on the session's goroutine, and its page
// must share nothing that the session will change.
func (b *Base) Print(what string, lay func() page.Page) Command {
	return b.PrintLater(what, func() func() page.Page {
		p := lay()
		return func() page.Page { return p }
	})
}

// PrintLater is Print for a page that is slow to make: what take returns is called in the background.
func (b *Base) PrintLater(what string, take func() (lay func() page.Page)) Command {
	return Phrase("print", "[FILE]", what+" for paper", func(file string) Reply {
		lay, letters := take(), b.Letters()
		b.Write(&b.Exports, func() func() Reply {
			p := lay()
			path, err := savePage(file, p.Title, p.HTML(letters))
			return Then(Done("Saved "+path+". Open it in a browser to print it.", err))
		})
		return Reply{}
	})
}

// PrintCard returns the command that prints a variant's castling card.
func (b *Base) PrintCard(v *variants.Variant) Command {
	return b.PrintLater("the castling card", func() func() page.Page { return func() page.Page { return page.CastlingCard(v) } }).Named("print card")
}

// savePage names the file after the page's title, unless the player has named it.
func savePage(file, title string, html []byte) (path string, err error) {
	if file == "" {
		return store.ExportNumbered(store.FileName("backrank "+title)+".html", html)
	}
	if file = userpath.Full(file); filepath.Ext(file) == "" {
		file += ".html" // or else no browser would open it
	}
	return store.Export(file, html)
}
