using System;
using System.Drawing;
using System.Globalization;
using System.Linq;
using System.Runtime.InteropServices;
using System.Runtime.Serialization;
using System.Threading;
using DshComputer;
using DshComputer.Interop;

/// <summary>The helper over a flaky provider, with methods that build mouse events and send none. Argument: how often the provider fails.</summary>
internal static class RiggedProgram
{
    [MTAThread]
    private static void Main(string[] args)
    {
        Display.UsePhysicalPixels();
        if (SecondProcess.TryServe(args, new SystemWinRt())) return;
        int failures = int.Parse(args[0], CultureInfo.InvariantCulture);
        MethodTable methods = new Services(() => new FlakyAutomation(failures)).Methods();
        methods.Add<Box, Aims>("aim", (screen, call) => Aim(screen.ToRectangle()));
        methods.Add<Handedness, ButtonFlags>("buttons", (hand, call) => Buttons(hand.swapped));
        methods.Add<FailingCall>("failInPattern", (failing, call) => PendingCalls.Run(new Window(failing.window), () => Marshal.ThrowExceptionForHR(failing.hresult), call));
        methods.Add<Box>("hang", (unused, call) => Thread.Sleep(Timeout.Infinite));
        new Server(new Channel(), methods).Serve(Timeout.Infinite);
    }

    /// <summary>The absolute position that is sent for each column and each row of a screen.</summary>
    private static Aims Aim(Rectangle screen)
    {
        return new Aims
        {
            columns = Enumerable.Range(screen.X, screen.Width).Select(x => InputEvents.MoveTo(new Point(x, screen.Y), screen).u.mi.dx).ToArray(),
            rows = Enumerable.Range(screen.Y, screen.Height).Select(y => InputEvents.MoveTo(new Point(screen.X, y), screen).u.mi.dy).ToArray(),
            flags = InputEvents.MoveTo(screen.Location, screen).u.mi.dwFlags,
        };
    }

    /// <summary>The setting is the user's own, so it is put back at once.</summary>
    private static ButtonFlags Buttons(bool swapped)
    {
        bool before = SwapMouseButton(swapped);
        try
        {
            Func<string, uint[]> click = button => new[] { true, false }.Select(down => InputEvents.Button(button, down).u.mi.dwFlags).ToArray();
            return new ButtonFlags { left = click("left"), right = click("right") };
        }
        finally
        {
            SwapMouseButton(before);
        }
    }

    [DllImport("user32.dll")]
    private static extern bool SwapMouseButton(bool swap);
}

[DataContract]
internal sealed class Aims
{
    [DataMember] public int[] columns;
    [DataMember] public int[] rows;
    [DataMember] public uint flags;
}

[DataContract]
internal sealed class Handedness
{
    [DataMember] public bool swapped { get; set; }
}

[DataContract]
internal sealed class ButtonFlags
{
    [DataMember] public uint[] left;
    [DataMember] public uint[] right;
}

[DataContract]
internal sealed class FailingCall
{
    [DataMember] public int window { get; set; }
    [DataMember] public int hresult { get; set; }
}
