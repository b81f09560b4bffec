namespace DshComputer.Bridge;

internal sealed class StatusBarNode(Window window) : WindowNode(window, ControlType.StatusBar)
{
    private const int SB_GETPARTS = 0x406, SB_GETRECT = 0x40A, SB_GETTEXTLENGTHW = 0x40C, SB_GETTEXTW = 0x40D;

    public override string Name => "";

    protected override IEnumerable<Node> Parts => Enumerable.Range(0, Count).Select(index => new Section(this, index));

    private int Count => Window.Send(SB_GETPARTS);

    private sealed class Section(StatusBarNode bar, int index) : PartNode(bar, index)
    {
        public override ControlType ControlType => ControlType.Text;

        // SB_GETTEXT takes no capacity, so a text that would not fit is not asked for.
        public override string Name => (Window.Send(SB_GETTEXTLENGTHW, index) & 0xFFFF) is > 0 and < RemoteBuffer.TextCapacity
            ? RemoteBuffer.QueryText(Window, SB_GETTEXTW, index, buffer => buffer.Text)
            : "";

        protected override bool IsPresent => index < bar.Count;

        protected override Rectangle Place => CurrentCall.Remember((Window, index), nameof(SB_GETRECT), () => RemoteBuffer.QueryBounds(Window, SB_GETRECT, index));
    }
}
