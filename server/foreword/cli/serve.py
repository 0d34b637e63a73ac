import click


@click.command("serve")
@click.option(
    "--stdio", is_flag=True, expose_value=False, help="Speak on standard input and output, as always."
)
def command() -> None:
    """Run the language server."""
    from foreword.lsp.main import serve

    serve()
