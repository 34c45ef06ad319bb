package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/backrank/backrank/internal/words"
)

// jsonFlag gives a command --json.
func jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print one JSON object a line")
}

// printJSON prints one object on one line.
func printJSON[T any](cmd *cobra.Command, object T) error {
	return writeJSON(cmd.OutOrStdout(), object)
}

// printEach prints objects, one a line.
func printEach[T any](cmd *cobra.Command, objects []T) error {
	for _, object := range objects {
		if err := printJSON(cmd, object); err != nil {
			return err
		}
	}
	return nil
}

// writeJSON also escapes the characters that JSON allows raw but a terminal would obey.
func writeJSON[T any](w io.Writer, object T) error {
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(object); err != nil {
		return err
	}
	obeyed := func(r rune) bool { return r > '~' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) }
	text := line.String()
	for i := strings.IndexFunc(text, obeyed); i >= 0; i = strings.IndexFunc(text, obeyed) {
		r, _ := utf8.DecodeRuneInString(text[i:])
		text = strings.ReplaceAll(text, string(r), fmt.Sprintf(`\u%04x`, r))
	}
	_, err := io.WriteString(w, text)
	return err
}

// printText prints a result. Cobra's own Print goes to standard error.
func printText(cmd *cobra.Command, text string) error {
	_, err := fmt.Fprint(cmd.OutOrStdout(), text)
	return err
}

// warn reports something that does not stop the command.
func warn(cmd *cobra.Command, texts ...string) {
	for _, text := range texts {
		fmt.Fprintln(cmd.ErrOrStderr(), "backrank:", words.Clean(text))
	}
}

// passOver is warnOf for problems that fail the command, after it has done the rest.
func passOver(cmd *cobra.Command, problems []error) error {
	if warnOf(cmd, problems); len(problems) > 0 {
		return errReported
	}
	return nil
}

// random returns the source of a command's random choices, which --seed makes repeatable.
func random(cmd *cobra.Command) *rand.Rand {
	seed, err := cmd.Flags().GetUint64("seed")
	if err != nil || !cmd.Flags().Changed("seed") {
		seed = rand.Uint64()
	}
	return rand.New(rand.NewPCG(seed, 0))
}

// A form is how a table is wanted: the name of a flag, or empty for text.
type form string

const (
	textForm form = ""
	jsonForm form = "json"
	csvForm  form = "csv"
	htmlForm form = "html"
)

func formOf(cmd *cobra.Command) (form, error) {
	forms := slices.DeleteFunc([]form{jsonForm, csvForm, htmlForm}, func(f form) bool { return !flagIsOn(cmd, string(f)) })
	if len(forms) > 1 {
		return textForm, fmt.Errorf("--%s and --%s do not go together; choose one", forms[0], forms[1])
	}
	return cmp.Or(forms...), nil
}
