package pgnfile

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"
)

const petrov = "[White \"Петров\"]\n\n1. e4 e5 *\n"

func saved(tb testing.TB, name string, data []byte) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}

func packed(name, text string) []byte {
	var data bytes.Buffer
	var w io.WriteCloser = gzip.NewWriter(&data)
	if strings.HasSuffix(name, "zst") {
		w, _ = zstd.NewWriter(&data)
	}
	_, _ = io.WriteString(w, text)
	w.Close()
	return data.Bytes()
}

// zipped takes names and texts by turns.
func zipped(members ...string) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for i := 0; i < len(members); i += 2 {
		member, _ := w.Create(members[i])
		_, _ = io.WriteString(member, members[i+1])
	}
	w.Close()
	return data.Bytes()
}

func textOf(o Options, path string) (string, error) {
	file, err := o.Open(path, io.Discard)
	if err != nil {
		return "", Unreadable("it", err)
	}
	defer file.Close()
	text, err := io.ReadAll(file)
	if err != nil {
		err = Unreadable("it", err)
	}
	return string(text), err
}

func TestArchivesReadAsTheirText(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(petrov)
	for name, data := range map[string][]byte{
		"a.pgn.gz":  append(packed("gz", petrov), packed("gz", "\n\n"+petrov+"\n\n")...),
		"A.PGN.ZST": packed("ZST.zst", petrov+"\n\n"+petrov+"\n\n"),
		"twic.zip":  zipped("readme.txt", "Hello", "one/a.PGN", petrov, "__MACOSX/one/._a.PGN", "\x00\x05", "b.pgn", wide),
	} {
		if got, err := textOf(Options{}, saved(t, name, data)); got != strings.Repeat(petrov+"\n\n", 2) || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestABadArchiveIsNamed(t *testing.T) {
	long := strings.Repeat(petrov, 100)
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"a.gz": {packed("gz", long)[:40], "cut short"}, "a.zst": {packed("zst", long)[:40], "cut short"}, "b.gz": {[]byte(long), "gzip"},
		"a.zip": {zipped("a.cbh", "x"), "no .pgn file"}, "b.zip": {[]byte(long), "not a valid zip"}, "c.gz": {nil, "empty"},
		"greedy.zst": {[]byte("\x28\xb5\x2f\xfd\x00\xa8\x01\x00\x00"), "limit of 128 MB"},
	} {
		if _, err := textOf(Options{}, saved(t, name, c.data)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestANamedEncodingGivesWayToAByteOrderMark(t *testing.T) {
	cyrillic, err := ParseEncoding("CP1251")
	if err != nil {
		t.Fatal(err)
	}
	old, _ := cyrillic.NewEncoder().String(petrov)
	for _, data := range []string{old, "\ufeff" + petrov} {
		if got, err := textOf(Options{Encoding: cyrillic}, saved(t, "a.pgn", []byte(data))); got != petrov || err != nil {
			t.Errorf("got %q, %v", got, err)
		}
	}
}

func TestAnArchiveIsNotHeldInMemory(t *testing.T) {
	const pieces, piece = 64, 1 << 20
	data := bytes.Repeat(packed("zst", strings.Repeat("x", piece)), pieces)
	file, err := Options{}.Open(saved(t, "a.zst", append(data, packed("zst", "\n"+petrov)...)), io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	reader := Options{}.Reader(file)
	g, err := reader.Read()
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	if runtime.KeepAlive(reader); err != nil || len(g.Main.Plies) != 2 || memory.HeapAlloc > pieces*piece/2 {
		t.Errorf("%v, with %d bytes in use", err, memory.HeapAlloc)
	}
}
