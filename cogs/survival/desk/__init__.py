"""The GM's desk: `screens` draws it, and the other modules answer its controls, one for each part of the job."""
