package results

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"maze/internal/gradebook/spreadsheet"
)

// maxSize bounds a file, in bytes. It is some 170,000 rows of CSV.
const maxSize = 16 << 20

// Check reports whether rounds could be added to path now. It changes nothing.
func Check(path string) error { return newError(path, check(path)) }

func check(path string) error {
	old, info, err := read(path, os.O_RDWR)
	switch {
	case err != nil:
		return err
	case info == nil:
		return probe(path, nil)
	}
	_, err = parse(path, old)
	return err
}

// probe writes data to a file beside path, and removes it. Making and removing path
// itself could remove another writer's new file.
func probe(path string, data []byte) error {
	file, err := os.CreateTemp(filepath.Dir(path), ".maze-*.tmp")
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close(), os.Remove(file.Name()))
}

// read returns the content of a file that can be opened with flag. A file that
// does not exist has no info.
func read(path string, flag int) ([]byte, fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && path != "":
		return nil, nil, nil
	case err != nil:
		return nil, nil, err
	case info.IsDir():
		return nil, nil, ErrFolder
	case !info.Mode().IsRegular():
		return nil, nil, ErrDevice
	case info.Size() > maxSize:
		return nil, nil, ErrTooLarge
	}
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return nil, nil, err
	}
	var content bytes.Buffer
	_, err = content.ReadFrom(file)
	return content.Bytes(), info, errors.Join(err, file.Close())
}

// isWorkbook reports whether a file is or is to be one. The first release wrote CSV under any name.
func isWorkbook(path string, content []byte) bool {
	return spreadsheet.NamesWorkbook(path) && !bytes.HasPrefix(content, []byte(bom))
}

func parse(path string, content []byte) (*sheet, error) {
	if len(content) > 0 && isWorkbook(path, content) {
		return parseWorkbook(content)
	}
	f, err := parseCSV(content)
	if err != nil {
		return nil, err
	}
	return &f.sheet, nil
}

// hasLost reports that a spreadsheet has saved over some rows of the file at path. It
// only reads, which Windows allows while a spreadsheet has the file open.
func hasLost(path string, rows []row) bool {
	content, _, err := read(path, os.O_RDONLY)
	if err != nil {
		return false // there is no telling
	}
	s, err := parse(path, content)
	if err != nil || s.layout == nil && len(s.lines) > 0 {
		return false // nor in a file that has become something else
	}
	_, missing := s.compare(rows)
	return len(missing) > 0
}

// update puts rows in the file at path. It appends where that is enough, and
// otherwise replaces the file whole, so a failure leaves what was there.
func update(path string, rows []row) error {
	if len(rows) == 0 {
		return nil
	}
	unlock, err := lock(path)
	if err != nil {
		return err
	}
	defer unlock()
	old, info, err := read(path, os.O_RDWR)
	if err != nil {
		return err
	}
	merge := mergeCSV
	if isWorkbook(path, old) {
		merge = mergeWorkbook
	}
	content, err := merge(old, rows)
	if err != nil {
		return err
	}
	if added, ok := bytes.CutPrefix(content, old); ok {
		return appendTo(path, added, info)
	}
	return spreadsheet.Replace(path, content)
}

// appendTo adds data to a file, or else leaves it as it was before, which may be nil for not there.
func appendTo(path string, data []byte, before fs.FileInfo) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	if err = writeAndClose(file, data); err != nil && before == nil {
		_ = os.Remove(path)
	} else if err != nil {
		_ = os.Truncate(path, before.Size()) // half a row would spoil the next one
	}
	return err
}

func writeAndClose(file *os.File, data []byte) error {
	_, err := file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// isSameFile reports whether two paths name one file, which need not exist.
func isSameFile(a, b string) bool {
	if a == "" || b == "" {
		return false
	}
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil && errB == nil {
		return os.SameFile(infoA, infoB)
	}
	a, errA = filepath.Abs(a)
	b, errB = filepath.Abs(b)
	return errA == nil && errB == nil && a == b
}
