using System.Globalization;

namespace DshComputer.Bridge;

/// <summary>An element that is a window. As it stands, a pane; each known control refines it.</summary>
internal class WindowNode(Window window, ControlType controlType = ControlType.Pane) : Node(window)
{
    private const int WindowRuntimeIdPrefix = 42;
    private const int WS_TABSTOP = 0x10000;

    public override int[] RuntimeId => [WindowRuntimeIdPrefix, unchecked((int)Window.Handle)];

    public override ControlType ControlType => controlType;

    public override string Name => IsNamedByLabel ? WindowNames.FromLabel(Window) : WindowNames.FromText(Window);

    public override string AutomationId => WindowNames.WinFormsControlName(Window) is { Length: > 0 } name
        ? name
        : Window.ControlId is not (0 or -1) and var id ? id.ToString(CultureInfo.InvariantCulture) : "";

    public override string HelpText => OwnAccessible?.Help ?? "";

    public override Rectangle Bounds => Window.IsMinimized ? Rectangle.Empty : Window.Bounds;

    public override bool Exists => Window.Exists;

    public override bool IsEnabled => Window.IsEnabled;

    public override bool IsOffscreen => !Window.IsVisible || Window.IsMinimized
        || Window.Parent is { Viewport: var viewport } && (viewport.IsEmpty || !viewport.IntersectsWith(Window.Bounds));

    public override bool IsFocusable => IsEnabled && (!Window.IsChild || Window.HasStyle(WS_TABSTOP));

    public override bool HasFocus => KeyboardFocus.Holder == Window && FocusedPart is null;

    /// <summary>The row, tab or cell that stands for this window while it has the focus.</summary>
    public virtual Node? FocusedPart => null;

    public override Node? Parent => WindowTree.ParentOf(Window) is { } parent ? WindowTree.NodeFor(parent) : null;

    public override IEnumerable<Node> Children => Surround(Parts);

    public override IEnumerable<Node> ChildrenInView => Surround(PartsInView);

    public override Node? FirstChild => Surround(Parts, Window.FirstVisibleControl is { } first ? [first] : []).FirstOrDefault();

    public override Scroller? Scroller => ScrollablePanel.ScrollerOf(Window);

    public override Action? ScrollIntoView => ScrollablePanel.Holds(Window) ? () => ScrollablePanel.Reveal(Window) : null;

    /// <summary>True of controls whose own text is a value, or nothing.</summary>
    protected virtual bool IsNamedByLabel => false;

    protected virtual IEnumerable<Node> Parts => [];

    protected virtual IEnumerable<Node> PartsInView => Parts;

    protected Accessible? OwnAccessible => Window.IsWinForms ? Accessible.Of(Window) : null;

    /// <summary>The next control is found without listing them all, which a walk over thousands would do at each step.</summary>
    public override Node? Sibling(int step)
    {
        if (step != 1 || !Window.IsChild)
        {
            return base.Sibling(step);
        }

        if (Window.NextSibling?.FirstVisibleFromHere is { } next)
        {
            return WindowTree.NodeFor(next);
        }

        return Window.Exists && Window.IsVisible ? (Parent as WindowNode)?.Parts.FirstOrDefault() : null;
    }

    /// <summary>Only parts follow a part.</summary>
    protected override IEnumerable<Node> ChildrenAround(Node child, int step) => step > 0 && child is not (WindowNode or ScrollBarPart) ? Parts : Children;

    private IEnumerable<Node> Surround(IEnumerable<Node> parts, IEnumerable<Window>? controls = null) => ScrollBarPart.Of(this)
        .Concat(WindowTree.TopLevelUnder(Window).Concat(controls ?? WindowTree.ControlsOf(Window)).Select(WindowTree.NodeFor))
        .Concat(parts);
}
