package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/internal/words"
)

// Letters are what one language calls the pieces in a move. The zero value is English.
type Letters struct{ index uint8 }

// lettered is the order of a language's letters. Where a language needs A or C for another piece,
// the archbishop is H and the chancellor E, as the hawk and the elephant of Seirawan chess are.
var lettered = [...]Kind{King, Queen, Rook, Bishop, Knight, Archbishop, Chancellor}

var languages = [...]struct {
	code, name string
	// A language with a script of its own is shown in that, and read by way of Latin stand-ins.
	latin, script string
	standIns      *strings.Replacer
}{
	{code: "en", name: "English", latin: "KQRBNAC"},
	{code: "de", name: "German", latin: "KDTLSAC"},
	{code: "fr", name: "French", latin: "RDTFCAE"},
	{code: "es", name: "Spanish", latin: "RDTACHE"},
	{code: "it", name: "Italian", latin: "RDTACHE"},
	{code: "nl", name: "Dutch", latin: "KDTLPAC"},
	// Russian texts mix the two scripts freely where their letters look alike. The other stand-ins
	// mean nothing there, so they are made unreadable.
	{code: "ru", name: "Russian", latin: "UZVCKAM", script: "Кр Ф Л С К А Ц", standIns: strings.NewReplacer(
		"Кр", "U", "КР", "U", "Кp", "U", "Kр", "U", "Kp", "U", "кр", "u", "Ф", "Z", "ф", "z", "Л", "V", "л", "v", "С", "C", "с", "c",
		"К", "K", "к", "k", "А", "A", "а", "a", "Ц", "M", "ц", "m", "е", "e", "х", "x",
		"U", "~", "u", "~", "Z", "~", "z", "~", "V", "~", "v", "~", "M", "~", "m", "~")},
	{code: "pt", name: "Portuguese", latin: "RDTBCAE"},
	{code: "pl", name: "Polish", latin: "KHWGSAC"},
	{code: "cs", name: "Czech", latin: "KDVSJAC"},
	{code: "hu", name: "Hungarian", latin: "KVBFHAC"},
	{code: "sv", name: "Swedish", latin: "KDTLSAC"},
}

// AllLetters lists the languages, English first.
func AllLetters() []Letters {
	all := make([]Letters, len(languages))
	for i := range all {
		all[i].index = uint8(i)
	}
	return all
}

// ParseLetters reads a language's code, such as "de", or its English name.
func ParseLetters(name string) (Letters, error) {
	var codes []string
	for _, l := range AllLetters() {
		if name := strings.TrimSpace(name); strings.EqualFold(name, l.String()) || strings.EqualFold(name, l.Language()) {
			return l, nil
		}
		codes = append(codes, l.String())
	}
	return Letters{}, fmt.Errorf("the piece letters must be %s, not %s", words.Or(codes), quoted(name))
}

// String returns the language's code.
func (l Letters) String() string { return languages[l.index].code }

// Language returns the language's name in English.
func (l Letters) Language() string { return languages[l.index].name }

// Of returns the letter of a kind of piece, which is empty for a pawn.
func (l Letters) Of(kind Kind) string {
	switch i, script := slices.Index(lettered[:], kind), languages[l.index].script; {
	case i < 0:
		return ""
	case script != "":
		return strings.Fields(script)[i]
	}
	return l.latin(kind)
}

func (l Letters) latin(kind Kind) string {
	return string(languages[l.index].latin[slices.Index(lettered[:], kind)])
}

// pieceMoves matches the moves in SAN that hold a piece's letter, and whole words that are a FEN or a path.
var pieceMoves = words.Pattern(`\S*[/\\]\S*|\b(?:[KQRBNAC][a-j]?[1-8]?x?[a-j][1-8]|(?:[a-j]x)?[a-j][18]=[QRBNAC]|B[a-j]?=[KQRNAC][a-j]?)\b`)

// Show puts every move in a text, written as [Position.SAN] writes it, into these letters.
func (l Letters) Show(text string) string {
	if l == (Letters{}) {
		return text
	}
	return pieceMoves().ReplaceAllStringFunc(text, func(san string) (shown string) {
		if strings.ContainsAny(san, `/\`) {
			return san
		}
		for i := range len(san) {
			if isUpper(san[i]) {
				shown += l.Of(KindOf(san[i]))
			} else {
				shown += san[i : i+1]
			}
		}
		return shown
	})
}

// ownKind returns the kind that has a Latin letter, in either case, in this language.
func (l Letters) ownKind(letter byte) Kind {
	if i := strings.IndexByte(languages[l.index].latin, upper(letter)); i >= 0 {
		return lettered[i]
	}
	return NoKind
}

// kind also takes the English letters, where none of the language's own could be mistaken for one.
func (l Letters) kind(letter byte) Kind {
	if l == (Letters{}) {
		return KindOf(letter)
	}
	if own := l.ownKind(letter); own != NoKind || l.clashes() {
		return own
	}
	return KindOf(letter)
}

func (l Letters) clashes() bool {
	for i, kind := range lettered {
		if english := KindOf(languages[l.index].latin[i]); english > Pawn && english != kind {
			return true
		}
	}
	return false
}

// latinised returns a move in Latin letters, and the language to read those in. Figurines belong to
// no language.
func (l Letters) latinised(text string) (string, Letters) {
	if strings.ContainsAny(text, figurines) {
		return text, Letters{}
	}
	if standIns := languages[l.index].standIns; standIns != nil {
		return standIns.Replace(text), l
	}
	return text, l
}
