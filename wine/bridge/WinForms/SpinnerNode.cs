namespace DshComputer.Bridge;

/// <summary>
/// A NumericUpDown or DomainUpDown, or the pair of arrows inside one. As on Windows, the value belongs to the Edit
/// child, and setting it there does not commit it.
/// </summary>
internal sealed class SpinnerNode(Window window, Accessible accessible) : WindowNode(window, ControlType.Spinner)
{
    protected override bool IsNamedByLabel => !IsArrows;

    protected override IEnumerable<Node> Parts => IsArrows ? AccessibleChild.ChildrenOf(this, accessible) : [];

    private bool IsArrows => Window.VisibleChildren.Count == 0;

    public static bool Is(Window window) => window.IsWinForms && Accessible.Of(window)?.Role == Role.SpinButton;
}
