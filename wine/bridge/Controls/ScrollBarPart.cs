namespace DshComputer.Bridge;

/// <summary>A scroll bar in a window's border.</summary>
internal sealed class ScrollBarPart(Node owner, bool isVertical) : PartNode(owner, isVertical ? 1 : 0, PartKind.ScrollBar)
{
    private const int WS_HSCROLL = 0x100000, WS_VSCROLL = 0x200000, SM_CXVSCROLL = 2, SM_CYHSCROLL = 3;

    public override ControlType ControlType => ControlType.ScrollBar;

    public override string Name => isVertical ? "Vertical" : "Horizontal";

    public override string AutomationId => $"NonClient{Name}ScrollBar";

    public override bool IsOffscreen => Parent.IsOffscreen;

    public override RangeValue? Range => (isVertical ? Parent.Scroller?.Vertical : Parent.Scroller?.Horizontal) is { } axis
        ? new(() => axis.Extent.Position, () => (0, axis.Extent.LastPosition), axis.MoveTo)
        : null;

    protected override bool IsPresent => Window.HasStyle(isVertical ? WS_VSCROLL : WS_HSCROLL);

    protected override Rectangle Place
    {
        get
        {
            Rectangle client = Window.ClientArea;
            return isVertical
                ? new Rectangle(client.Right, client.Top, Window.Metric(SM_CXVSCROLL), client.Height)
                : new Rectangle(client.Left, client.Bottom, client.Width, Window.Metric(SM_CYHSCROLL));
        }
    }

    public static IEnumerable<Node> Of(Node owner) =>
        new ScrollBarPart[] { new(owner, isVertical: true), new(owner, isVertical: false) }.Where(bar => bar.IsPresent);
}
