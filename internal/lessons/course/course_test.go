package course

import (
	"testing"

	"github.com/backrank/backrank/internal/textfile"
)

func TestEveryLessonReads(t *testing.T) {
	for _, file := range shippedFiles() {
		source, _ := shipped.ReadFile(file)
		if _, err := Parse(file, textfile.Decode(source)); err != nil {
			t.Error(err)
		}
	}
}
