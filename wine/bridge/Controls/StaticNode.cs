namespace DshComputer.Bridge;

/// <summary>A label or a picture. The links of a WinForms LinkLabel are its children.</summary>
internal sealed class StaticNode(Window window) : WindowNode(window)
{
    private const int SS_TYPEMASK = 0x1F, SS_ICON = 3, SS_BITMAP = 0xE, SS_ENHMETAFILE = 0xF, SS_NOPREFIX = 0x80;

    public override ControlType ControlType => IsText(Window) ? ControlType.Text : ControlType.Image;

    public override string Name => !IsText(Window) ? "" : Window.HasStyle(SS_NOPREFIX) && !Window.IsWinForms ? Window.Caption : base.Name;

    protected override IEnumerable<Node> Parts => AccessibleChild.ChildrenOf(this, OwnAccessible);

    public static bool IsText(Window window) =>
        window.BaseClass == "STATIC" && (window.Style & SS_TYPEMASK) is not (SS_ICON or SS_BITMAP or SS_ENHMETAFILE);
}
