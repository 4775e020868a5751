//! Charts and pages from the findings of stored runs.
