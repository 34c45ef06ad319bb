package page

import (
	"bytes"
	"embed"
	"html/template"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/render/diagram"
	"github.com/backrank/backrank/internal/words"
)

//go:embed parts.html print.css
var files embed.FS

// A Page is a document, of as many sheets as it takes. All the text in it and its parts is plain.
type Page struct {
	// Title heads the first sheet, and Note stands under it.
	Title, Note string
	Landscape   bool
	Parts       []Part
	// headed is set if the parts bring their own headings, and the title only names the file.
	headed bool
}

// A Part is something on a page: a [Table], a [Beside] or the like.
type Part interface {
	// template names the part's own in parts.html.
	template() string
}

// A Beside is a diagram with paragraphs next to it. It is kept on one sheet.
type Beside struct {
	Heading string
	Figure  diagram.Figure
	// Caption goes under the diagram.
	Caption string
	Text    []string
}

// A Heading begins a section.
type Heading string

// A Paragraph runs across the sheet.
type Paragraph string

// NewSheet puts what follows it on a new sheet.
type NewSheet struct{}

func (Beside) template() string    { return "beside" }
func (Heading) template() string   { return "heading" }
func (Paragraph) template() string { return "paragraph" }
func (NewSheet) template() string  { return "new-sheet" }

// HTML returns the page as a file. The moves in its prose are put into the letters; titles and tables,
// which hold names, are left as they are.
func (p Page) HTML(letters engine.Letters) []byte {
	var press diagram.Press
	t := template.New("")
	template.Must(t.Funcs(template.FuncMap{
		"text":        words.CleanLines,
		"prose":       func(text string) template.HTML { return unbroken(letters.Show(words.CleanLines(text))) },
		"figure":      func(f diagram.Figure) template.HTML { return template.HTML(press.Figure(f)) },
		"piece":       func(piece engine.Piece) template.HTML { return template.HTML(press.Piece(piece)) },
		"definitions": func() template.HTML { return template.HTML(press.Definitions()) },
		"headed":      func() bool { return p.headed },
		"plus":        func(a, b int) int { return a + b },
		"cut":         func(table Table) []slice { return table.cut(p.Landscape) },
		"part": func(part Part) (template.HTML, error) {
			var out strings.Builder
			err := t.ExecuteTemplate(&out, part.template(), part)
			return template.HTML(out.String()), err
		},
	}).ParseFS(files, "*"))
	var out bytes.Buffer
	if err := t.ExecuteTemplate(&out, "page", p); err != nil {
		panic(err) // the templates are compiled in, and the tests run each
	}
	return out.Bytes()
}

var castling = words.Pattern(`O-O(-O)?`)

// unbroken escapes a text, and keeps a line from ending in the middle of a castling.
func unbroken(text string) template.HTML {
	return template.HTML(castling().ReplaceAllString(template.HTMLEscapeString(text), `<span class="whole">$0</span>`))
}
