namespace DshComputer.Bridge;

/// <summary>Runs the unchanged helper with this assembly in place of the UI Automation core, which Wine lacks.</summary>
internal static class EntryPoint
{
    [MTAThread]
    private static int Main(string[] args)
    {
        // Wine keeps the hook of a process that has ended, and it cuts off those set before it.
        if (!args.Contains("--isolated")) PointerFollower.Start();
        PointerReturn.Starting += PointerFollower.NoteReturn;
        Lowering.CanRaise = Restacker.CanRaise;
        Lowering.Done += Restacker.RaiseThoseAbove;
        var gate = new ProcessGate();
        var counts = new CallCounts(Environment.GetEnvironmentVariable("DSH_COMPUTER_BRIDGE_COUNTS"));
        return Program.Run(args, () => new Automation(new Transactions(gate, counts)));
    }
}
