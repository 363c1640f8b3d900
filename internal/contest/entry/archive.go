package entry

import (
	"archive/zip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Limits on all the zip files of one command together, unpacked.
const (
	MaxUnpacked      = 512 << 20 // in bytes
	MaxUnpackedFiles = 20_000
)

var (
	archives    = []string{".zip", ".7z", ".rar", ".gz", ".tar", ".tgz"}
	errTooLarge = errors.New("too large")
)

func isArchive(path string) bool {
	return slices.Contains(archives, strings.ToLower(filepath.Ext(path)))
}

func isZip(path string) bool { return strings.EqualFold(filepath.Ext(path), ".zip") }

// openArchives turns each zip file of a listing into a folder.
func (f *Field) openArchives(files, folders []string) (otherFiles, allFolders []string) {
	for _, path := range files {
		if !isZip(path) {
			otherFiles = append(otherFiles, path)
		} else if slices.Contains(folders, strings.TrimSuffix(path, filepath.Ext(path))) {
			continue // it has been unpacked already
		} else if folder, ok := f.unzip(path); ok {
			folders = append(folders, folder)
		}
	}
	return otherFiles, folders
}

// unzip returns a temporary folder, named as the file is, with what that holds.
func (f *Field) unzip(path string) (folder string, ok bool) {
	if !isZip(path) {
		f.skip(path, Archive, "")
		return "", false
	}
	folder, err := f.newFolder(stem(path), path)
	if err == nil {
		err = f.unpack(path, folder)
	}
	switch {
	case errors.Is(err, errTooLarge):
		f.skip(path, TooLarge, "")
	case err != nil:
		f.skip(path, Unreadable, cause(err))
	}
	return folder, err == nil
}

// unpack writes only ordinary files, and only within folder.
func (f *Field) unpack(path, folder string) error {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return err
	}
	defer archive.Close() //nolint:errcheck // only read
	wanted, size := map[string]*zip.File{}, f.unpacked
	for _, item := range archive.File {
		name := strings.ReplaceAll(strings.ToValidUTF8(item.Name, "_"), `\`, "/")
		if item.Mode().IsRegular() && filepath.IsLocal(name) && !slices.ContainsFunc(strings.Split(strings.TrimPrefix(name, "./"), "/"), isLitter) && !strings.HasSuffix(name, "/") {
			wanted[name], size = item, size+min(item.UncompressedSize64, MaxUnpacked+1) // the reader holds it to that size
		}
	}
	if size > MaxUnpacked || f.unpackedFiles+len(wanted) > MaxUnpackedFiles {
		return errTooLarge
	}
	f.unpacked, f.unpackedFiles = size, f.unpackedFiles+len(wanted)
	for name, item := range wanted {
		if err := extract(item, filepath.Join(folder, name)); err != nil {
			return err
		}
	}
	return nil
}

func extract(item *zip.File, path string) error {
	packed, err := item.Open()
	if err != nil {
		return err
	}
	defer packed.Close() //nolint:errcheck // only read
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	out, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600|item.Mode()&0o100)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, packed)
	return errors.Join(err, out.Close(), os.Chtimes(path, item.Modified, item.Modified))
}

// newFolder makes a temporary folder of some name, which messages call origin.
func (f *Field) newFolder(name, origin string) (folder string, err error) {
	if f.scratch == "" {
		if f.scratch, err = os.MkdirTemp("", "maze-"); err != nil {
			return "", err
		}
	}
	if folder, err = os.MkdirTemp(f.scratch, ""); err != nil {
		return "", err
	}
	if filepath.IsLocal(name) {
		folder = filepath.Join(folder, name)
	}
	f.origins[folder] = origin
	return folder, os.MkdirAll(folder, 0o700)
}

// shown returns a path as the user knows it, and not as it was unpacked.
func (f *Field) shown(path string) string {
	for above := path; above != filepath.Dir(above); above = filepath.Dir(above) {
		if origin, known := f.origins[above]; known {
			return f.shown(origin) + path[len(above):]
		}
	}
	return path
}
