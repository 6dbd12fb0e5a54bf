//! A forgiving walk through XML that loads nothing and expands no declared entity.

use html_escape::decode_html_entities;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::formats::error::{Cause, ReadError};
use crate::formats::text::Lines;

/// Far deeper than any puzzle needs.
const DEEPEST: usize = 32;

pub(super) struct Element<'a> {
    /// In lower case.
    pub name: String,
    pub line: usize,
    depth: usize,
    tag: BytesStart<'a>,
}

pub(super) struct Walk<'a> {
    reader: Reader<&'a [u8]>,
    /// What follows the last piece that was read.
    pub unread: Lines<'a>,
    depth: usize,
}

enum Piece<'a> {
    Open(Element<'a>),
    Text(String),
    Other,
    End,
}

impl Element<'_> {
    pub fn attribute(&self, name: &str) -> Option<String> {
        let mut attributes = self.tag.html_attributes();
        // The check for repeated attributes takes quadratic time.
        let mut attributes = attributes.with_checks(false).map_while(Result::ok);
        let found =
            attributes.find(|attribute| attribute.key.as_ref().eq_ignore_ascii_case(name.as_bytes()))?;
        Some(decode_html_entities(&String::from_utf8_lossy(&found.value)).into_owned())
    }

    /// An attribute that is a name, in lower case.
    pub fn keyword(&self, name: &str) -> Option<String> {
        self.attribute(name).map(|value| value.trim().to_ascii_lowercase())
    }
}

impl<'a> Walk<'a> {
    /// `lines` may start anywhere between two elements.
    pub fn new(lines: Lines<'a>) -> Self {
        let mut reader = Reader::from_str(lines.rest);
        let config = reader.config_mut();
        config.expand_empty_elements = true;
        config.allow_dangling_amp = true;
        config.allow_unmatched_ends = true;
        Self { reader, unread: lines, depth: 0 }
    }

    /// The next element to open, at any depth.
    pub fn next_element(&mut self) -> Result<Option<Element<'a>>, ReadError> {
        loop {
            match self.next_piece()? {
                Piece::Open(element) => return Ok(Some(element)),
                Piece::End => return Ok(None),
                _ => {}
            }
        }
    }

    /// The next element directly inside `parent`. What is left of the previous one is skipped.
    pub fn next_child(&mut self, parent: &Element) -> Result<Option<Element<'a>>, ReadError> {
        while let Some(piece) = self.next_inside(parent)? {
            match piece {
                Piece::Open(element) if element.depth == parent.depth + 1 => return Ok(Some(element)),
                _ => {}
            }
        }
        Ok(None)
    }

    /// All the text up to the end of `element`.
    pub fn text(&mut self, element: &Element) -> Result<String, ReadError> {
        let mut text = String::new();
        while let Some(piece) = self.next_inside(element)? {
            if let Piece::Text(more) = piece {
                text += &more;
            }
        }
        Ok(text)
    }

    pub fn skip_rest(&mut self, element: &Element) -> Result<(), ReadError> {
        while self.next_inside(element)?.is_some() {}
        Ok(())
    }

    fn next_inside(&mut self, element: &Element) -> Result<Option<Piece<'a>>, ReadError> {
        if self.depth < element.depth {
            return Ok(None);
        }
        match self.next_piece()? {
            Piece::End => Err(Cause::BrokenXml.at(element.line)),
            piece => Ok(Some(piece)),
        }
    }

    fn next_piece(&mut self) -> Result<Piece<'a>, ReadError> {
        let line = self.unread.next_number;
        let event = self.reader.read_event().or(Err(Cause::BrokenXml.at(line)))?;
        let length = self.unread.rest.len() - self.reader.get_ref().len();
        let (passed, rest) = self.unread.rest.split_at_checked(length).ok_or(Cause::BrokenXml.at(line))?;
        self.unread = Lines { rest, next_number: line + passed.matches('\n').count() };
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Ok(match event {
            Event::Start(_) if self.depth == DEEPEST => return Err(Cause::BrokenXml.at(line)),
            Event::Start(tag) => {
                self.depth += 1;
                let name = text(tag.local_name().as_ref()).to_ascii_lowercase();
                Piece::Open(Element { name, line, depth: self.depth, tag })
            }
            Event::End(_) => {
                self.depth = self.depth.saturating_sub(1);
                Piece::Other
            }
            Event::Text(bytes) => Piece::Text(text(&bytes)),
            Event::CData(bytes) => Piece::Text(text(&bytes)),
            Event::GeneralRef(name) => {
                Piece::Text(decode_html_entities(&format!("&{};", text(&name))).into_owned())
            }
            Event::Eof => Piece::End,
            _ => Piece::Other,
        })
    }
}
