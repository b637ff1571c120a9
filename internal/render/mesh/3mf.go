package mesh

import (
	"archive/zip"
	"bufio"
	"encoding/xml"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"time"
)

// The parts of a package that lead a reader to the model, as the 3MF Core Specification has them.
const (
	modelPath    = "3D/3dmodel.model"
	contentTypes = `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
</Types>
`
	relationships = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="model" Target="/` + modelPath + `" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
</Relationships>
`
)

// zipEpoch is the first date that an archive can hold. With it, the same scene gives the same file.
var zipEpoch = time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)

// Write3MF writes each part as an object with its name and colour, and each copy as an item to build.
func (s Scene) Write3MF(w io.Writer) error {
	archive := zip.NewWriter(w)
	for _, file := range []struct {
		path  string
		write func(*bufio.Writer)
	}{
		{"[Content_Types].xml", func(out *bufio.Writer) { out.WriteString(contentTypes) }},
		{"_rels/.rels", func(out *bufio.Writer) { out.WriteString(relationships) }},
		{modelPath, s.writeModel},
	} {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: file.path, Method: zip.Deflate, Modified: zipEpoch})
		if err != nil {
			return err
		}
		out := bufio.NewWriter(entry)
		out.WriteString(xml.Header)
		file.write(out)
		if err := out.Flush(); err != nil {
			return err
		}
	}
	return archive.Close()
}

func (s Scene) writeModel(out *bufio.Writer) {
	const colorsID, firstPartID = 1, 2
	out.WriteString(`<model unit="millimeter" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">` + "\n")
	if s.Title != "" {
		fmt.Fprintf(out, "<metadata name=\"Title\">%s</metadata>\n", escaped(s.Title))
	}
	fmt.Fprintf(out, "<metadata name=\"Application\">Inlay</metadata>\n<resources>\n<basematerials id=\"%d\">\n", colorsID)
	for _, part := range s.Parts {
		fmt.Fprintf(out, "<base name=\"%s\" displaycolor=\"#%02X%02X%02X\"/>\n", escaped(part.Name), part.Color.R, part.Color.G, part.Color.B)
	}
	out.WriteString("</basematerials>\n")
	for i, part := range s.Parts {
		fmt.Fprintf(out, "<object id=\"%d\" type=\"model\" name=\"%s\" pid=\"%d\" pindex=\"%d\">\n<mesh>\n<vertices>\n", firstPartID+i, escaped(part.Name), colorsID, i)
		for _, v := range part.Vertices {
			fmt.Fprintf(out, "<vertex x=\"%s\" y=\"%s\" z=\"%s\"/>\n", decimal(v[0]), decimal(v[1]), decimal(v[2]))
		}
		out.WriteString("</vertices>\n<triangles>\n")
		for _, t := range part.Triangles {
			fmt.Fprintf(out, "<triangle v1=\"%d\" v2=\"%d\" v3=\"%d\"/>\n", t[0], t[1], t[2])
		}
		out.WriteString("</triangles>\n</mesh>\n</object>\n")
	}
	out.WriteString("</resources>\n<build>\n")
	for i, part := range s.Parts {
		for _, way := range part.Copies {
			fmt.Fprintf(out, "<item objectid=\"%d\" transform=\"1 0 0 0 1 0 0 0 1 %s %s %s\"/>\n", firstPartID+i, decimal(way[0]), decimal(way[1]), decimal(way[2]))
		}
	}
	out.WriteString("</build>\n</model>\n")
}

// decimal writes millimetres to the nanometre.
func decimal(length float64) string {
	return strconv.FormatFloat(math.Round(length*1e6)/1e6, 'f', -1, 64)
}

func escaped(text string) string {
	var safe strings.Builder
	xml.Escape(&safe, []byte(text))
	return safe.String()
}
