namespace DshComputer.Bridge;

internal sealed class TitleBarNode(Node frame) : PartNode(frame, 0, PartKind.TitleBar)
{
    private const int WS_CAPTION = 0xC00000, WS_SYSMENU = 0x80000, WS_MINIMIZEBOX = 0x20000, WS_MAXIMIZEBOX = 0x10000, WS_MAXIMIZE = 0x1000000;
    private const int WM_SYSCOMMAND = 0x112, SC_MINIMIZE = 0xF020, SC_MAXIMIZE = 0xF030, SC_CLOSE = 0xF060, SC_RESTORE = 0xF120;
    private const int SM_CYCAPTION = 4, SM_CXSIZE = 30;

    public override ControlType ControlType => ControlType.TitleBar;

    public override string Name => "";

    public override string AutomationId => "TitleBar";

    public override TextValue Value => new(() => Window.Caption);

    public override IEnumerable<Node> Children
    {
        get
        {
            if (!Window.HasStyle(WS_SYSMENU))
            {
                yield break;
            }

            if (Window.HasStyle(WS_MINIMIZEBOX) || Window.HasStyle(WS_MAXIMIZEBOX))
            {
                yield return new CaptionButton(this, 2, WS_MINIMIZEBOX, () => Window.IsMinimized ? SC_RESTORE : SC_MINIMIZE);
                yield return new CaptionButton(this, 1, WS_MAXIMIZEBOX, () => Window.HasStyle(WS_MAXIMIZE) ? SC_RESTORE : SC_MAXIMIZE);
            }

            yield return new CaptionButton(this, 0, WS_SYSMENU, () => SC_CLOSE);
        }
    }

    protected override Rectangle Place => AreaOf(Window);

    protected override Rectangle Viewport => Parent.Bounds;

    public static bool IsOn(Window window) => window.HasStyle(WS_CAPTION);

    public static Rectangle AreaOf(Window window)
    {
        Rectangle outer = window.Bounds;
        int border = window.ClientArea.Left - outer.Left;
        return new Rectangle(outer.Left + border, outer.Top + border, outer.Width - (2 * border), Window.Metric(SM_CYCAPTION));
    }

    private sealed class CaptionButton(TitleBarNode bar, int placeFromRight, int enablingStyle, Func<int> command) : PartNode(bar, placeFromRight)
    {
        public override ControlType ControlType => ControlType.Button;

        public override string Name => command() switch
        {
            SC_MINIMIZE => "Minimize",
            SC_MAXIMIZE => "Maximize",
            SC_RESTORE => "Restore",
            _ => "Close",
        };

        public override bool IsEnabled => base.IsEnabled && Window.HasStyle(enablingStyle);

        public override Action Invoke => () => Window.Post(WM_SYSCOMMAND, command());

        protected override Rectangle Place
        {
            get
            {
                int width = Window.Metric(SM_CXSIZE);
                Rectangle area = bar.Place;
                return new Rectangle(area.Right - ((placeFromRight + 1) * width), area.Top, width, area.Height);
            }
        }

        protected override Rectangle Viewport => bar.Viewport;
    }
}
