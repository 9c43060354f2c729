"""Text in, text out: reads what people type, and puts what happened into sentences."""
