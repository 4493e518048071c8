// Package runner picks the runner for a source file, and reads the file as editors save it.
package runner

import (
	"bytes"
	"context"
	"errors"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"kankan/engine"
	"kankan/internal/language"
	"kankan/internal/runner/cpp"
	"kankan/internal/runner/java"
	"kankan/internal/runner/python"
	"kankan/internal/subject"
)

var (
	unknownKind = engine.Say("{0}: 확장자가 .py, .cpp, .cc, .c, .java 중 하나인 소스 파일이어야 합니다. 실행 파일은 kankan stress로 검사할 수 있습니다.",
		"{0}: expected a source file that ends in .py, .cpp, .cc, .c or .java. For a built program, use kankan stress.")
	cppAsC    = engine.Say("C++ 코드인데 확장자가 .c라서 C로 컴파일했습니다. 확장자를 .cpp로 바꿔 주세요.", "This is C++, and a .c file is built as C. Rename it to end in .cpp.")
	reencoded = engine.Say("{0} 인코딩으로 저장된 파일로 읽었습니다. 제출할 때는 UTF-8이 안전합니다.", "The file was read as {0}. UTF-8 is safer to submit.")
)

type kind struct {
	language *language.Language
	prepare  func(ctx context.Context, path, source string) (subject.Subject, error)
}

var kinds = map[string]kind{
	".py":   {language.Python, python.Prepare},
	".cpp":  {language.Cpp, cpp.Prepare},
	".cc":   {language.Cpp, cpp.Prepare},
	".cxx":  {language.Cpp, cpp.Prepare},
	".c":    {language.Cpp, cpp.Prepare},
	".java": {language.Java, java.Prepare},
}

// Decode returns a file's text, ready to run and with the same line numbers, and says what it changed.
func Decode(data []byte) (string, []subject.Note) {
	var encoding string
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		encoding = "UTF-16"
		data, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Bytes(data)
	case !utf8.Valid(data):
		// What it cannot decode becomes U+FFFD, which does no harm in a comment.
		encoding = "CP949"
		data, _ = korean.EUCKR.NewDecoder().Bytes(data)
	}
	source, notes := subject.Tidy(string(data))
	if encoding != "" {
		notes = append(notes, subject.Note{Kind: subject.Adapted, Text: reencoded.With(encoding)})
	}
	return source, notes
}

// Prepare builds a decoded source in the language that its path names.
func Prepare(ctx context.Context, path, source string) (subject.Subject, error) {
	k, known := kinds[strings.ToLower(filepath.Ext(path))]
	if !known {
		return nil, &subject.Setup{Cause: unknownKind.With(path)}
	}
	program, err := k.prepare(ctx, path, source)
	if !errors.As(err, new(*subject.Setup)) {
		return program, err
	}
	if other := subject.Mismatch(source, k.language); other != nil {
		return nil, other
	}
	if usesCpp := strings.Contains(source, "using namespace") || strings.Contains(source, "std::"); usesCpp && filepath.Ext(path) == ".c" {
		return nil, &subject.Setup{Cause: cppAsC}
	}
	return program, err
}
