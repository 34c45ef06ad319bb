package textfile

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

func TestEveryWayOfSavingReadsTheSame(t *testing.T) {
	want := strings.Repeat("[White \"Nüss, François\"]\n\n1. e4 {“½” – 5 €…}\t*\n", 200)
	encodings := map[string]encoding.Encoding{
		"UTF-8":              unicode.UTF8,
		"UTF-8 with a mark":  unicode.UTF8BOM,
		"UTF-16LE":           unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":           unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16LE, unmarked": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE, unmarked": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"UTF-32LE":           utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
		"UTF-32BE":           utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
		"Windows-1252":       charmap.Windows1252,
	}
	for name, enc := range encodings {
		for _, ending := range []string{"\n", "\r\n", "\r"} {
			saved, err := enc.NewEncoder().String(strings.NewReplacer("\n", ending, " ", "\u00A0").Replace(want))
			if err != nil {
				t.Fatal(err)
			}
			trickled, err := io.ReadAll(NewReader(iotest.OneByteReader(strings.NewReader(saved))))
			if got := Decode([]byte(saved)); got != want || string(trickled) != want || err != nil {
				t.Errorf("%s, %q: got %.60q, and byte by byte %.60q, %v", name, ending, got, trickled, err)
			}
		}
	}
}

func TestOddCharacters(t *testing.T) {
	for saved, want := range map[string]string{
		"":                       "",
		"a":                      "a",
		"a\n\uFEFFb\u200Bc\x1a":  "a\nbc",
		"a\u2028b\u202Fc\u3000d": "a\nb c d",
		"N\xfcss and Nüss\xe9":   "Nüss and Nüssé",
		"\r\n\n\r\r":             "\n\n\n\n",
	} {
		if got := Decode([]byte(saved)); got != want {
			t.Errorf("%q: got %q, want %q", saved, got, want)
		}
	}
}

func TestReadHasALimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "text")
	if err := os.WriteFile(path, []byte("abc\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if text, err := Read(path, 5); text != "abc\n" || err != nil {
		t.Errorf("at the limit: %q, %v", text, err)
	}
	if _, err := Read(path, 4); err == nil {
		t.Error("a file past the limit was read")
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\xff\xfea\x00\r\x00"))
	f.Add([]byte("caf\xe9\r\n\xe2\x80"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if text := Decode(data); !utf8.ValidString(text) || strings.ContainsAny(text, "\r\u00A0\uFEFF") {
			t.Errorf("%q is not clean", text)
		}
	})
}
