"""`python -m hybrid_tagger.cli`, for when the script is not on the path."""

from hybrid_tagger.cli import main

if __name__ == "__main__":
    main(prog_name="hybrid-tagger")
